import pytest

from host_sim.hand import steps_to
from host_sim.script import Press, Wait
from tests.journeys.table import SEATS, numbers


def test_a_whole_match_of_lives(any_table):
    table = any_table
    table.choose("lives", "count", "count")
    table.set_rules({"start": 7})
    table.choose("start")
    assert table.totals == [7, 7, 7]
    table.press("seat2")
    table.choose("-5", "-5")
    assert table.totals == [7, 0, 7] and table.word("lives.out") in table.on("seat2")
    table.choose("+1", "seat3", "lose")
    table.set_number(7)
    assert table.totals == [7, 1, 0]
    table.choose("seat2", "-1")
    assert table.shows("final.wins", name=1) and table.shows("final.standing")


def test_the_button_of_an_empty_seat_does_nothing(table):
    table.choose("lives", "count", "start")
    table.press("seat4")
    table.choose("-1")
    assert table.totals == [19, 20]


@pytest.mark.parametrize(("gap", "lives"), [(30, 19), (140, 19), (200, 18)])
def test_a_doubled_press_counts_once(any_table, gap, lives):
    table = any_table.start("lives")
    (step,) = steps_to(table.device, "-1", table.touch)
    table.do(step, Wait(gap), step)
    assert table.totals[0] == lives


def test_every_face_of_every_die_comes_up(table):
    table.choose("dice")
    for die, faces in (
        ("sun-moon", {table.word("do.sun"), table.word("do.moon")}),
        ("d6", set("123456")),
        ("lots", {table.name(seat) for seat in SEATS}),
    ):
        seen = set()
        for _ in range(30):
            table.choose(die)
            (face,) = faces.intersection(table.texts)
            seen.add(face)
        assert seen == faces


def test_a_roll_survives_a_restart(table):
    table.choose("dice", "d6")
    rolled = numbers(table.texts)
    table.restart()
    table.choose("dice")
    assert numbers(table.texts) == rolled != []


def test_a_press_skips_the_tumble_and_is_not_lost(table):
    table.choose("dice", "d6")
    table.do(Press(("ok",)), Wait(20))
    assert not numbers(table.texts)
    table.do(Press(("next",)), Wait(20))
    assert numbers(table.texts) and table.device.app.focus == "lots"


def test_playing_again_asks_first(table):
    table.choose("lives", "count")
    table.set_rules({"start": 1})
    table.choose("start", "-1", "again")
    assert table.shows("new.question")
    table.choose("back")
    assert table.shows("final.wins", name=2)
