"""What the screens do on a board that has a clock to set, and a battery."""

import pytest

from haedal.hardware import LOW_BATTERY
from host_sim.script import Press


@pytest.fixture
def clocked(table):
    table.device.board.has_clock = True
    table.choose("settings", "clock")
    return table


def test_a_board_with_no_clock_offers_none(table):
    table.choose("settings")
    assert "clock" not in table.controls


@pytest.mark.parametrize(("hour", "start"), [(5, "start-night"), (6, "start-day"), (18, "start-night")])
def test_the_clock_dates_a_match_and_tells_day_from_night(clocked, hour, start):
    table = clocked
    table.choose("day-1", "month+1", *["hour-1"] * (19 - hour))
    table.choose("done")
    assert table.device.board.date() == (2027, 2, 28) and f"{hour}:00" in table.on("clock")
    table.choose("back", "sasakki")
    assert table.device.app.focus == start
    table.choose(start)
    table.score()
    table.menu("home", "history")
    assert table.sees(table.word("history.date", year=2027, month="02", day="28"))


def test_each_part_of_the_clock_goes_round(clocked):
    clocked.choose("year-1", "month-1", "day-1", *["hour+1"] * 5, "minute-10", "minute-1", "done")
    assert (clocked.device.board.date(), clocked.device.board.time()) == ((2026, 12, 31), (0, 49))


def test_a_changed_time_is_not_thrown_away_without_a_word(clocked):
    clocked.choose("hour+1", "back")
    assert clocked.shows("draft.question") and clocked.device.board.time() is None


@pytest.mark.parametrize("game", ["sasakki", "horror", "lives"])
def test_home_and_the_menu_show_the_charge(table, game):
    board = table.device.board
    board.charge = 57
    table.wait(2000)
    assert "57%" in table.texts
    table.start(game)
    table.choose("menu")
    board.charge = 56
    table.wait(2000)
    assert "56%" in table.texts


@pytest.mark.parametrize("game", ["sasakki", "horror", "lives"])
def test_a_falling_battery_warns_three_times_and_takes_no_words_from_the_game(table, game):
    board, app = table.device.board, table.device.app
    table.start(game)
    at_rest, warned = table.texts, []
    for board.charge in range(LOW_BATTERY + 2, -1, -1):
        table.wait(2000)
        if app.screen.name == "charge":
            assert table.shows("battery.low" if board.charge else "battery.empty", count=board.charge)
            warned.append(board.charge)
            table.choose("ok")
        assert table.texts == at_rest
    assert warned == [10, 5, 0]


def test_a_warning_waits_for_a_pause_hears_claims_and_goes_once_the_battery_charges(table):
    board, app = table.device.board, table.device.app
    table.start("sasakki")
    for board.charge, names in ((9, ["charge"]), (0, ["charge"]), (12, [])):
        table.wait(2000)
        assert [screen.name for screen in app.stack[1:]] == names
    table.choose("menu", "back")
    board.charge = 3
    table.wait(500)
    assert app.screen.name == "sasakki.table"
    table.wait(1500)
    assert app.screen.name == "charge"
    table.device.play([Press(("seat2",))])
    assert app.screen.name == "sasakki.claim"
