"""Damaged and newer data is reported and kept, and play goes on when nothing can be saved."""

import random
import struct
from binascii import crc32

import pytest

from haedal.rules import events
from haedal.store import segment, tape
from haedal.store.journal import Store
from host_sim.flash import BLOCK
from host_sim.records.replay import replay
from host_sim.records.writer import write_match
from tests.store.evening import NAMES, SCORED_DEAL, followed_deal, play_deal, small_flash, switch_on

DEALS = 16


@pytest.fixture(scope="module")
def played():
    """Two archived segments and a log, which ends ten events into a deal."""
    flash = small_flash(8)
    store = switch_on(flash)
    store.put("language", ("ko",))
    match = store.start_match("sasakki", {}, NAMES)
    for _ in range(DEALS):
        play_deal(store)
    for event in followed_deal()[:10]:
        match.enter(event)
    assert store.tape.number == 3
    return flash


@pytest.fixture
def flash(played):
    return played.copy()


def slot_of(flash, number):
    return flash.archive.start + switch_on(flash).tape.slot(number)


def test_damage_in_the_open_deal_goes_back_to_the_entry_before_it(flash):
    match = switch_on(flash).match
    match.enter(followed_deal()[10])
    flash.memory[switch_on(flash).tape.end - 3] ^= 0x10
    match.enter(followed_deal()[11])
    damaged = bytes(flash.memory)
    store = switch_on(flash)
    assert list(store.match.events()) == followed_deal() * DEALS + followed_deal()[:10]
    assert (store.problems, bytes(flash.memory)) == (["damaged"], damaged)

    store.acknowledge()
    play_deal(store, followed_deal()[10:])
    store = switch_on(flash)
    assert (list(store.match.events()), store.problems) == (followed_deal() * (DEALS + 1), [])


def test_damage_in_an_old_deal_leaves_the_totals_and_the_sheet(flash):
    flash.memory[slot_of(flash, 1) + 1000] ^= 0x10
    store = switch_on(flash)
    assert store.match.game.totals == [-DEALS, DEALS, -DEALS, DEALS]
    assert len(list(store.match.rows())) == DEALS
    record = replay(write_match(store.match))
    assert (record.fault, len(record.rows), store.problems) == (None, 1, ["damaged"])


def test_the_newest_archived_segment_has_a_second_copy(flash):
    start = slot_of(flash, 2)
    flash.memory[start : start + BLOCK] = bytes(BLOCK)
    store = switch_on(flash)
    assert (list(store.match.events()), store.problems) == (
        followed_deal() * DEALS + followed_deal()[:10],
        [],
    )


@pytest.mark.parametrize("offset", [0, 3, 5, 13, 30], ids=["magic", "version", "number", "crc", "checkpoint"])
def test_damage_at_the_start_of_the_log_loses_nothing(flash, offset):
    flash.memory[offset] ^= 0x02
    for _ in range(2):
        store = switch_on(flash)
        assert list(store.match.events()) == followed_deal() * DEALS + followed_deal()[:10]
        assert (store.get("language"), store.match.names) == (("ko",), NAMES)
        assert store.problems == ["damaged"]
    play_deal(store, followed_deal()[10:])
    assert list(switch_on(flash).match.events()) == followed_deal() * (DEALS + 1)


def test_a_ruined_log_is_archived_as_it_is_and_the_archive_carries_on(flash):
    flash.memory[:BLOCK] = noise = random.Random(1).randbytes(BLOCK)
    store = switch_on(flash)
    deals = store.match.game.counted
    assert (store.problems, store.get("language")) == (["damaged"], ("ko",))
    assert deals >= DEALS - 7
    play_deal(store)
    assert noise[segment.FIRST : segment.LIMIT] in flash.memory
    assert switch_on(flash).match.game.counted == deals + 1


def test_a_lost_archive_leaves_the_totals_and_the_open_deal(flash):
    start = flash.archive.start
    flash.memory[start : start + flash.archive.size] = b"\xff" * flash.archive.size
    store = switch_on(flash)
    for deal in [followed_deal()[10:]] + [None] * 6:
        play_deal(store, deal)
    store = switch_on(flash)
    assert store.match.game.counted == DEALS + 7
    assert 7 <= len(list(store.match.rows())) < DEALS
    assert store.problems == ["damaged"]


@pytest.mark.parametrize("seed", range(40))
def test_any_damage_leaves_a_true_beginning_of_the_match_and_a_working_store(flash, seed):
    chance = random.Random(seed)
    places = [0, 0, slot_of(flash, 1), slot_of(flash, 2), flash.archive.start + tape.SPARE]
    for start in chance.sample(places, chance.randint(1, 5)):
        size = chance.choice((1, 20, 600))
        at = start + chance.choice((0, chance.randrange(3000)))
        flash.memory[at : at + size] = chance.choice((chance.randbytes(size), bytes(size), b"\xff" * size))
    store, truth = switch_on(flash), followed_deal() * (DEALS + 1)
    match = store.match
    found = list(match.events())
    assert found == truth[: len(found)]
    assert {row[2:6] for row in match.rows()} <= {(-1, 1, -1, 1)}
    match.undo()
    match.redo()
    store.match_numbers()
    store.start_match("sasakki", {}, NAMES).enter(*SCORED_DEAL)
    assert list(switch_on(flash).match.events()) == list(SCORED_DEAL)


@pytest.mark.parametrize("place", ["log", "spare"])
def test_a_newer_format_is_reported_and_never_written_over(flash, place):
    start = 0 if place == "log" else flash.archive.start + tape.SPARE
    flash.memory[start + 3] = segment.VERSION + 1
    struct.pack_into("<I", flash.memory, start + 12, crc32(flash.memory[start : start + 12]))
    newer = bytes(flash.memory)
    store = switch_on(flash)
    assert store.problems[:2] == ["newer", "cannot-save"]
    assert store.get("language") == ("ko",)
    store.start_match("sasakki", {}, NAMES)
    for _ in range(8):
        play_deal(store)
    assert (store.match.game.counted, bytes(flash.memory)) == (8, newer)


def test_a_match_of_an_unknown_game_is_reported_and_kept(flash):
    switch_on(flash).append(segment.MATCH, (2, 0, "go-stop", (), NAMES, (), 0, 0, (), 0))
    store = switch_on(flash)
    assert (store.match, store.problems) == (None, ["newer"])
    assert store.start_match("lives", {}, NAMES).number == 3
    assert store.match_numbers() == [1, 2, 3]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [3, 200, BLOCK])
def test_another_programs_bytes_beside_a_blank_archive_are_a_new_device(seed, size):
    flash = small_flash()
    flash.memory[:size] = random.Random(seed).randbytes(size) if seed else bytes(size)
    store = switch_on(flash)
    assert (store.problems, store.match, flash.operations) == ([], None, 0)
    store.put("language", ("ko",))
    store = switch_on(flash)
    assert (store.problems, store.get("language"), store.tape.number) == ([], ("ko",), 1)


def test_a_first_segment_whose_header_is_ruined_is_not_taken_for_another_programs():
    flash = small_flash()
    switch_on(flash).start_match("sasakki", {}, NAMES).enter(*SCORED_DEAL)
    flash.memory[:16] = bytes(16)
    store = switch_on(flash)
    assert (store.problems, list(store.match.events())) == (["damaged"], list(SCORED_DEAL))


class WornOut(bytearray):
    def __setitem__(self, span, data):
        pass


def without_flash(flash):
    return Store(None, None)


def with_worn_out_log(flash):
    return Store(WornOut(flash.log[:]), flash.archive)


def without_archive(flash):
    return Store(flash.log, None)


def with_read_only_drive(flash):
    flash.archive.read_only = True
    return switch_on(flash)


@pytest.mark.parametrize("start", [without_flash, with_worn_out_log, without_archive, with_read_only_drive])
def test_play_goes_on_in_bounded_memory_when_nothing_can_be_saved(flash, start):
    store = start(flash)
    match = store.start_match("sasakki", {}, NAMES)
    for _ in range(20):
        play_deal(store)
    store.put("language", ("en",))
    assert (store.problems, store.get("language")) == (["cannot-save"], ("en",))
    assert len(store.tape.unsaved) < 1500
    assert match.undo() == match.redo() == (followed_deal()[-1],)
    assert match.enter((events.PAY, 1, 0, 20)) is None
    assert match.game.totals == [0, 0, -20, 20]
    assert [row[1] for row in match.rows()][:2] == [0, 20]
    assert store.problems == ["cannot-save"]

    flash.archive.read_only = False
    store = switch_on(flash)
    assert list(store.open_match(1).events()) == followed_deal() * DEALS + followed_deal()[:10]
    store.start_match("sasakki", {}, NAMES)
    play_deal(store)
    assert (list(switch_on(flash).match.events()), store.problems) == (followed_deal(), [])
