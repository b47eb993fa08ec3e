"""What the linked code takes of a Pico's heap, found with no emulator. `-s` prints the figures.

The limits are in host_sim/bench/limits.py, and the method is in docs/emulator.md.
"""

from functools import cache

import pytest

from haedal import heap
from haedal.rules import GAMES
from haedal.transfer import REQUEST
from host_sim.assets import tours
from host_sim.bench import limits, worst_path
from host_sim.boards import BOARDS
from host_sim.flash import Flash
from host_sim.install import compiler
from host_sim.install.contents import drive_contents, modules_for
from host_sim.script import Wait
from tests.install import linked

HEAP_A_BYTE = 1.25  # of an .mpy file, once it is loaded
DATA_KB = 64  # on the emulated Pico 2, all that play takes of the heap beyond that estimate of the code


@cache
def drive(board="pico"):
    return drive_contents(BOARDS[board])


@cache
def sizes():
    return {linked.imported_as(one): len(drive()[one.path]) for one in modules_for(BOARDS["pico"]).values()}


def kilobytes(modules):
    """Of the shipped files. The stand-in board and packages with no code have none."""
    return sum(sizes().get(name, 0) for name in modules) * HEAP_A_BYTE / 1024


def test_the_names_stay_short_of_the_next_table():
    count = drive()[heap.NAMES.removeprefix("/")].count(b"\0")
    print(f"\n{count} names")
    assert 500 < count <= limits.MOST_NAMES


def test_no_module_pins_the_block_that_follows_its_table():
    sources = ["\n".join(f"name{number} = 0" for number in range(count)) for count in range(1, 9)]
    assert sum(compiler.points_past_its_table(compiler.for_micropython(text, "a")) for text in sources) == 2
    compiled = [compiler.compile_source(text, "a") for text in sources]
    compiled += [content for path, content in drive().items() if path.endswith(".mpy")]
    assert not any(map(compiler.points_past_its_table, compiled))


@pytest.mark.parametrize("game", [*GAMES, "sasakki.alone", "horror.alone", "horror.chair"])
def test_all_of_a_games_code_fits_a_heap_that_is_judged_roomy(game):
    files, modules = drive("explorer"), modules_for(BOARDS["explorer"])
    lists = linked.preloads(modules)
    others = set().union(*lists.values()) - {*lists[game], *lists["any"], *lists["home"]}
    ours = [one for name, one in modules.items() if name.startswith("haedal.")]
    code = sum(len(files[one.path]) for one in ours if linked.imported_as(one) not in others)
    needed = code * HEAP_A_BYTE / 1024 + DATA_KB + limits.BY_CHIP["rp2350"].free_kb
    print(f"\n{needed:.0f} KB of a roomy heap")
    assert needed <= heap.ROOMY_BYTES / 1024


@pytest.mark.slow
def test_the_code_that_stays_for_good():
    """What is still loaded at Home, and at the first start, which has no screen in common with it."""
    runs = linked.play([linked.Run(flash, [Wait(1000)]) for flash in (tours.flash_for("", "en"), Flash())])
    staying = kilobytes(frozenset.intersection(*(run.at_the_end for run in runs)))
    print(f"\n{staying:.1f} KB of code stay for good")
    assert 0 < staying <= limits.CODE_FOR_GOOD_KB


@pytest.mark.slow
@pytest.mark.parametrize("demo", limits.CODE_AT_MOST_KB)
def test_the_most_code_that_a_game_has_loaded(demo):
    """On the way to every stack of screens that the benchmark walks, with a USB export at the end."""
    flash = Flash()
    worst_path.in_a_long_match(flash, demo, "en")
    paths = worst_path.deepest_paths(flash)
    ways = [[Wait(1000), *(step for move, _ in path for step in move)] for path in paths]
    runs = linked.play([linked.Run(flash, steps, line=REQUEST) for steps in ways])
    most, stack = max(
        (max(map(kilobytes, run.held)), path[-1][1]) for run, path in zip(runs, paths, strict=True)
    )
    print(f"\n{demo}: {most:.1f} KB of code at most, on the way to {' > '.join(stack)}")
    assert all("haedal end" in run.printed for run in runs)
    assert most <= limits.CODE_AT_MOST_KB[demo]
