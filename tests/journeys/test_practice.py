"""The practice: real buttons and real rules, and nothing stored."""

import pytest


def flash(table):
    return bytes(table.device.storage.memory)


def marks(table):
    return table.device.app.screen.marks


def practise_sasakki(table):
    table.buzz(3, 12, 1, 30, 4, 900, 2)
    table.choose("next")
    table.buzz(4, 80, 3)
    table.choose("seat3", "next")
    table.press("seat2", "seat1", "seat4")
    table.choose("seat2", "seat4")
    assert marks(table) == ["−1", "+1", "−1", "+1"]
    table.choose("next", "done")


def test_it_is_offered_until_a_game_has_been_played_and_from_help_ever_after(any_table):
    any_table.choose("sasakki", "practice")
    practise_sasakki(any_table)
    assert any_table.device.app.focus == "start-day"
    any_table.choose("start-day", "menu", "home", "sasakki")
    assert "practice" not in any_table.controls
    any_table.choose("help", "practice")
    assert any_table.screen == "practice"


def test_the_race_goes_by_the_clock(table):
    table.choose("sasakki", "practice")
    table.buzz(3, 12, 1, 30, 4, 900, 2, 300, 3)
    one, two, four = [table.word("claim.gap", count=gap) for gap in (12, 942, 42)]
    assert marks(table) == [one, two, table.word("claim.first"), four]


def test_a_press_minutes_later_is_timed_in_seconds(table):
    table.choose("sasakki", "practice")
    table.buzz(1, 600_000, 2)
    assert marks(table)[1] == "+" + table.word("settings.seconds", count=600)


@pytest.mark.parametrize(
    ("presses", "verdict", "why"),
    [
        ((4, 80, 3), "too-late", "behind"),
        ((3, 80, 4), "in-time", "ahead"),
        ((4, 2000, 3), "too-late", "behind"),
        ((3, 2000, 4), "in-time", "ahead"),
    ],
)
def test_the_cha_is_ruled_on_as_it_was_pressed(table, presses, verdict, why):
    table.choose("sasakki", "practice", "next")
    table.buzz(1, 300, *presses)
    table.choose("seat3")
    assert table.shows("claim." + verdict) and table.shows("claim.why." + why, other=4, count=presses[1])


@pytest.mark.parametrize(("target", "counts"), [(2, [2, 4, 3, 5]), (3, [2, 3, 4, 5]), (4, [2, 3, 4, 4])])
def test_a_round_of_horror_has_an_attachment_a_burn_a_discard_and_a_take(table, target, counts):
    table.choose("horror", "help", "practice")
    before, seen = flash(table), []
    for seat in (1, 2, 3, 4):
        table.press(f"seat{seat % 4 + 1}", f"seat{seat}")
        table.wait(500)
        seen += [face for face in table.pictures if face in ("sun", "moon")]
        table.choose(*[f"seat{target}"] * (seat == 1))
        last = marks(table)
        table.choose("next")
    assert sorted(seen) == ["moon", "moon", "sun", "sun"]
    assert last == [table.word("practice.spirits", count=count) for count in counts]
    table.choose("done")
    assert (table.screen, flash(table)) == ("help", before)


def test_a_followed_deal_and_its_clock_are_left_as_they_were(table):
    table.start("sasakki", way=1, until="minutes").press("seat1")
    table.choose("8")
    table.wait(2000)
    before = flash(table), table.texts
    table.menu("help", "practice")
    table.wait(130_000)
    practise_sasakki(table)
    table.choose("back", "back")
    assert (flash(table), table.texts) == before
    table.menu("help")
    table.wait(61_000)
    assert flash(table) != before[0]
