"""A game needs two small modules of its own, and nothing else in the records names it."""

import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import host_sim.records
from haedal import rules
from haedal.rules.game import Game
from host_sim.records.forms import Form
from host_sim.records.games import notation
from host_sim.records.notation import Notation
from host_sim.records.replay import replay
from host_sim.records.score_sheet import score_sheet
from host_sim.records.writer import write_record

HIT = 90


class Darts(Game):
    NAME = "darts"
    HOUSE_RULES = (("target", 50, range(1, 100)),)

    def __init__(self, rules=None, seats=4):
        super().__init__(rules, seats)
        self.hits = [0] * seats

    totals = property(lambda self: self.hits)
    over = property(lambda self: max(self.hits) >= self.rules["target"])

    def check(self, event):
        return None

    def apply(self, event):
        _, seat, points = event
        self.hits[seat] += points


class DartsNotation(Notation):
    FORMS = (Form("SEAT hits NUMBER", HIT),)


def test_a_game_that_declares_only_its_forms_and_lines_is_read_written_and_shown(monkeypatch):
    monkeypatch.setitem(sys.modules, "haedal.rules.darts.game", SimpleNamespace(GAME=Darts))
    monkeypatch.setitem(sys.modules, "host_sim.records.games.darts", SimpleNamespace(NOTATION=DartsNotation))
    lines = SimpleNamespace(line=lambda event: f"{event[1] + 1} hits {event[2]}")
    monkeypatch.setitem(sys.modules, "host_sim.records.writing.games.darts", lines)
    for module in (rules, sys.modules["host_sim.records.reader"]):
        monkeypatch.setattr(module, "GAMES", (*rules.GAMES, "darts"))
    text = (
        "game darts\nplayers A, B, C, D\nrule target 9\n2 hits 4\n2 hits 5\n\n# totals: A 0, B 9, C 0, D 0\n"
    )
    match = replay(text)
    assert {"scores": [0, 9, 0, 0], "winning_players": ["B"]}.items() <= match.as_json().items()
    assert write_record(match.game, match.names, match.events) == text
    assert score_sheet(match).endswith("Total   0    9   0   0\n\nB wins.")


def test_an_unknown_game_is_not_taken_for_another():
    with pytest.raises(ValueError, match="unknown game"):
        notation("poker")


def test_no_shared_module_names_a_game():
    sasakkis_own = ("cards.py", "judge.py")
    for path in Path(host_sim.records.__file__).parent.rglob("*.py"):
        if path.name not in sasakkis_own and path.parent.name != "games":
            assert not re.findall("|".join(rules.GAMES), path.read_text("utf-8"), re.I), path.name
