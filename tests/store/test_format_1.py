"""Every later release must open what format 1 wrote. Never remake `format-1.bin.gz`: add another.

It is the log followed by a five-slot archive, after the matches that are checked here.
"""

import gzip
from pathlib import Path

import pytest

from haedal.rules import events
from haedal.store import segment
from host_sim.flash import BLOCK
from tests.store.evening import NAMES, small_flash, switch_on


@pytest.fixture
def flash():
    image, flash = gzip.decompress(Path(__file__).with_name("format-1.bin.gz").read_bytes()), small_flash()
    flash.log[:] = image[:BLOCK]
    flash.archive.write(0, image[BLOCK:])
    return flash


def test_settings_and_the_traceback(flash):
    store = switch_on(flash)
    assert (store.get("language"), store.get("mixed")) == (("ko",), (-3, 1 << 20, ("해", (1,))))
    assert (store.crash(), store.problems) == ("Traceback\nMemoryError", [])


def test_finished_matches(flash):
    store = switch_on(flash)
    found = [
        (match.game.NAME, match.names, match.game.totals, len(list(match.rows())), len(list(match.events())))
        for match in map(store.open_match, store.match_numbers()[:-1])
    ]
    assert found == [
        ("horror", NAMES, [2, 6, 6, 4], 4, 85),
        ("lives", NAMES[:2], [17, 30], 0, 31),
    ]
    assert store.open_match(1).recall(0) == 0xABCDE


def test_the_match_in_progress_goes_on(flash):
    match = switch_on(flash).match
    assert (match.number, match.names, match.game.rules["bombs"]) == (3, (*NAMES[:3], "Guest"), "any")
    assert (match.game.totals, match.game.deal.left) == ([-6, 6, -6, 6], [12, 12, 11, 11])
    assert match.redo() == ((events.CHA, 0, 88, 88),)
    for _ in range(5):
        match.undo()
    assert switch_on(flash).match.game.totals == [-5, 5, -5, 5]


def test_the_header_is_as_documented(flash):
    assert flash.log[:12] == b"HDL\x01" + (2).to_bytes(4, "little") + (3).to_bytes(4, "little")
    assert flash.log[segment.FIRST : segment.FIRST + 1] == b"\x10"
