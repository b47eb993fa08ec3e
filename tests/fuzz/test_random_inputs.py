"""Random inputs on each board's controls. HAEDAL_LONG=1 gives each board 100,000 of them."""

import os
from functools import cache

import pytest

from haedal.rules import GAMES, game_class
from haedal.text import LANGUAGES
from host_sim import paths
from tests.fuzz.monkey import CONTROLS, Monkey

LONG = os.environ.get("HAEDAL_LONG") == "1"
# An odd seed has the longest names. A board gets a run for each seed in each language.
SEEDS, INPUTS = (range(4), 12_500) if LONG else (range(1, 2), 1_500)
RUNS = [(controls, lang, seed) for controls in CONTROLS for lang, _ in LANGUAGES for seed in SEEDS]
long_only = pytest.mark.skipif(not LONG, reason="only the long run goes everywhere: set HAEDAL_LONG=1")


@cache
def finished(run):
    controls, lang, seed = run
    return Monkey(controls, lang, 2 * RUNS.index(run) + seed % 2).run(INPUTS)


@pytest.mark.parametrize("run", RUNS, ids=lambda run: "-".join(map(str, run)))
def test_nothing_goes_wrong(run):
    faults = finished(run).device.faults
    if faults:
        lines = [f"{screen}: {kind}: {example}" for (screen, kind), example in faults.items()]
        pytest.fail("\n".join(lines), pytrace=False)


def test_the_inputs_reach_into_every_game():
    assert {game for run in RUNS for game, _ in finished(run).entered} == set(GAMES)


@long_only
def test_every_screen_is_reached():
    every_screen = {
        ".".join(path.relative_to(paths.PACKAGE).with_suffix("").parts[1:])
        for path in paths.PACKAGE.rglob("*.py")
        if "\nSCREEN = " in path.read_text(encoding="utf-8")
    } - {"own_keyboard"}  # which no board has
    assert {screen for run in RUNS for screen in finished(run).device.seen} == every_screen


@long_only
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_under_every_house_rule(game):
    assert any(game in finished(run).finished for run in RUNS)
    choices = [
        (name, values) for name, _, values in game_class(game).HOUSE_RULES if isinstance(values, tuple)
    ]
    played = {rule for run in RUNS for rule in finished(run).house_rules}
    assert {(game, name, value) for name, values in choices for value in values} <= played
