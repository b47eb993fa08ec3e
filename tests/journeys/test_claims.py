"""The race of the seat buttons while keeping score, and rulings on request."""

from itertools import permutations

import pytest

from haedal import sound
from host_sim.script import Hold, Press
from tests.journeys.table import SEATS


@pytest.fixture
def table(table):
    return table.start("sasakki")


def test_one_press_says_who_called(table):
    table.buzz(3)
    assert table.shows("claim.alone", name=3)


def test_the_earliest_wins_in_every_order_of_seats(sit_down):
    table = sit_down().start("sasakki")
    for gap, (first, second, third, fourth) in enumerate(permutations(SEATS)):
        gap = 2 * gap + 1
        table.buzz(first, gap, second, 1, third, 50, fourth)
        assert table.shows("claim.first", name=first)
        for seat, behind in ((second, gap), (third, gap + 1), (fourth, gap + 51)):
            assert table.shows("claim.gap", name=seat, count=behind)
        table.choose("play-on")


def test_a_dead_heat_is_said_and_any_seat_can_win_the_lot(table):
    winners = set()
    for _ in range(30):
        table.do(Press(("seat1", "seat2", "seat3", "seat4")))
        (winner,) = [seat for seat in SEATS if table.shows("claim.lots", name=seat)]
        assert table.shows("claim.tie", name=winner % 4 + 1)
        winners.add(winner)
        table.choose("play-on")
    assert winners == set(SEATS)


def test_a_race_across_the_wrap_of_the_tick_counter(table):
    table.wait(2**29 - table.device.board.ticks() - 10)
    table.buzz(4, 25, 1)
    assert table.device.board.ticks() < 1000
    assert table.shows("claim.first", name=4) and table.shows("claim.gap", name=1, count=25)


def test_a_button_that_is_held_down_claims_once_and_blocks_nobody(table):
    table.device.key("seat1", True)
    table.wait(1000)
    table.choose("withdraw")
    table.wait(5000)
    assert table.screen == "sasakki.table"
    table.buzz(2)
    assert table.shows("claim.alone", name=2)


def test_a_bouncing_button_counts_from_its_first_contact(table):
    table.buzz(2, 4, 2, 4, 2, 12, 3)
    assert table.shows("claim.first", name=2) and table.shows("claim.gap", name=3, count=20)


def test_a_withdrawn_claim_passes_the_floor(table):
    table.buzz(2, 30, 4)
    table.choose("withdraw")
    assert table.shows("claim.next", name=4)
    table.choose("withdraw")
    assert table.screen == "sasakki.table" and "undo" not in table.controls


def test_a_press_after_the_race_claims_the_kkori(table):
    table.buzz(2, 800, 4)
    assert table.shows("claim.alone", name=4) and table.shows("claim.kkori")


def test_a_claim_is_heard_through_the_menu(table):
    table.menu("help")
    table.do(Hold("seat3", 600))
    assert table.shows("claim.alone", name=3)


def test_a_claim_that_is_left_alone_goes_away(table):
    table.buzz(3)
    table.wait(20_000)
    assert table.screen == "sasakki.table"


@pytest.mark.parametrize(
    ("choices", "verdict", "reason"),
    [
        ("check-cha 8 8", "cha-stands", None),
        ("check-cha 8 9", "cha-fails", {"top": "8", "needed": "8 8", "cards": "9 9"}),
        ("check-kkori K K", "kkori-stands", None),
        ("check-kkori K A", "kkori-fails", {"top": "K K", "needed": "K", "cards": "A"}),
        ("check-cha straight 5 7 7 5", "cha-stands", None),
        (
            "check-cha straight 5 7 6 8",
            "cha-fails",
            {"top": "5 6 7", "needed": "5 5 6 6 7 7", "cards": "6 6 7 7 8 8"},
        ),
        ("check-kkori double 5 7 5 7", "kkori-stands", None),
    ],
)
def test_a_ruling_gives_its_reason_and_its_sound(table, choices, verdict, reason):
    table.buzz(2)
    table.choose(*choices.split())
    assert table.shows("claim." + verdict)
    assert (sound.REFUSED[0] in table.heard) == bool(reason)
    assert (sound.ACCEPTED[-2] in table.heard) == (not reason)
    interrupt = verdict.split("-")[0]
    assert (
        table.shows("why.not-a-match." + interrupt, **reason)
        if reason
        else table.shows("claim.after-" + interrupt)
    )


def test_each_seat_has_its_own_tone(table):
    table.heard.clear()
    table.buzz(1, 150, 2, 150, 3, 150, 4)
    assert len(set(table.heard)) == len(table.heard) == 4


def test_a_bumped_button_enters_nothing_and_leaves_redo_alone(table):
    table.score()
    table.choose("undo")
    table.buzz(2)
    table.wait(20_000)
    table.choose("redo")
    assert table.totals == [2, 2, -2, -2]


def test_pressing_in_finishing_order_too_soon_counts_no_claims_and_leads_to_scoring(table):
    table.buzz(1, 1000, 2, 1000, 3)
    table.choose("score")
    assert table.shows("place.who-1")
    assert not table.device.app.match.can_undo


def test_a_claimant_who_insists_keeps_the_margin_but_a_later_press_is_a_new_claim(table):
    table.buzz(3, 40, 1, 1500, 3)
    assert table.shows("claim.gap", name=1, count=40)
    table.wait(5000)
    table.buzz(3)
    assert table.shows("claim.alone", name=3) and table.shows("claim.cha")


def test_a_check_left_half_done_does_not_swallow_a_claim_minutes_later(table):
    table.buzz(3)
    table.choose("check-cha")
    table.wait(120_000)
    table.buzz(2)
    assert table.shows("claim.alone", name=2)
