"""Sasakki, with only the end of each deal entered."""

import pytest

from haedal import sound

MINUTE = 60_000


def test_a_whole_match(any_table):
    table = any_table.start("sasakki", limit=3)
    assert table.shows("table.deals", number=1, limit=3) and table.shows("table.leads", name="♥3")

    table.choose("deal-over")
    table.place((2, 1, 4, 3), reds=(2, 4))
    assert table.shows("score.first-third") and table.standings == [-1, 1, -1, 1]
    table.choose("record")
    assert table.totals == [-1, 1, -1, 1] and table.shows("table.deals", number=2, limit=3)

    table.choose("run", "seat3", "both")
    assert table.word("table.both") in table.on("seat3")
    table.choose("deal-over")
    table.press("seat3", "seat1", "seat2")
    assert table.shows("score.lone-first", name=3) and table.shows("score.times-2", count=2, total=4)
    table.choose("record")
    assert table.totals == [-5, -3, 11, -3]

    table.choose("run", "seat1", "seat2", "stop")
    assert {"seat1", "seat2"}.isdisjoint(table.controls)
    table.choose("seat4", "deal-over")
    table.press("seat4", "seat3", "seat1")
    assert table.shows("score.times-4", count=2, total=8)
    table.choose("record")
    assert table.shows("final.wins", name=3) and table.standings == [-13, -11, 19, 5]


@pytest.mark.parametrize(
    ("order", "reds", "reason", "points"),
    [
        ((1, 2, 3, 4), (3, 4), "first-second", [2, 2, -2, -2]),
        ((1, 2, 3, 4), (1, 4), "first-last", [0, 0, 0, 0]),
        ((4, 3, 2, 1), (3,), "lone-draw", [0, 0, 0, 0]),
        ((4, 3, 2, 1), (1,), "lone-last", [-6, 2, 2, 2]),
    ],
)
def test_the_preview_explains_the_points_before_they_count(table, order, reds, reason, points):
    table.start("sasakki").choose("deal-over")
    table.place(order, reds)
    assert table.shows("score." + reason, name=reds[0]) and table.standings == points
    table.restart()
    assert table.totals == [0, 0, 0, 0]


def test_the_last_players_habitual_press_names_no_red_ten(table):
    table.start("sasakki").choose("deal-over")
    table.press("seat1", "seat1", "seat2", "seat3", "seat4")
    assert table.shows("place.red") and "both" not in table.controls


def test_back_takes_back_one_place(table):
    table.start("sasakki").choose("deal-over")
    table.press("seat1", "seat2", "back")
    assert table.shows("place.who-2") and "seat2" in table.controls


def test_night_is_chosen_at_the_start_and_can_change(table):
    table.choose("sasakki", "start-night")
    assert table.shows("table.leads", name="♠3")
    table.menu("day")
    assert table.shows("table.leads", name="♥3")


def test_a_misdeal_drops_the_run(table):
    table.start("sasakki").choose("run", "seat1", "seat2")
    table.menu("misdeal")
    table.score()
    assert table.totals == [2, 2, -2, -2]


def test_the_end_by_points(table):
    table.start("sasakki", until="points", limit=4).score()
    assert table.shows("table.points", number=2, limit=4)
    table.score()
    assert table.shows("final.shared") and table.standings == [4, 4, -4, -4]


def test_the_end_by_chips_is_paid_in_full(table):
    table.start("sasakki", until="chips", limit=5)
    assert table.shows("table.chips", number=1, limit=5)
    table.score((1, 2, 3, 4), reds=(4,))
    assert table.shows("final.shared") and table.standings == [2, 2, 2, -6]


def test_the_end_by_minutes_finishes_the_deal_in_hand(table):
    table.start("sasakki", until="minutes", limit=10).wait(4 * MINUTE)
    table.restart()
    assert table.shows("table.minutes", number=1, left=6)
    table.score()
    table.wait(6 * MINUTE)
    assert table.shows("table.last")
    table.score(reds=(1,))
    assert table.shows("final.wins", name=1) and table.shows("final.deals", count=2)


def test_the_end_by_choice_asks_first(table):
    table.start("sasakki", until="never").score(reds=(1,))
    table.menu("end")
    assert table.shows("new.end-question")
    table.choose("end")
    assert table.shows("final.wins", name=1) and sound.FANFARE[0] in table.heard


def test_playing_again_keeps_the_table_and_its_rules(table):
    table.start("sasakki", limit=1).score()
    table.choose("again", "start-day")
    assert table.totals == [0, 0, 0, 0] and table.shows("table.deals", number=1, limit=1)


def test_the_story_has_a_graph_and_what_each_player_did(table):
    table.start("sasakki").choose("run", "seat2", "seat1", "stop", "seat3", "deal-over")
    table.press("seat4", "seat3", "seat2")
    table.choose("record")
    table.buzz(1)
    table.choose("play-on")
    table.menu("story")
    assert table.shows("story.sasakki", count=1) and table.sees(table.name(4) + " +8")
    table.choose("flip")
    assert [table.counts_beside(table.name(seat)) for seat in (1, 2, 3, 4)] == [
        [0, 0, 0, 1, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 1, 0, 0],
        [1, 0, 0, 0, 0],
    ]


def test_each_plate_shows_the_chips_left(table):
    table.start("sasakki", until="chips", limit=5).score()
    assert table.say("table.chips-left", count=7) in table.on("seat1")
    assert table.say("table.chips-left", count=3) in table.on("seat4")
