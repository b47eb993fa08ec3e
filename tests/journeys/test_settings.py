"""The first start, settings, house rules and the self-test."""

import errno
from unittest import mock

import pytest

from haedal.hardware import HEIGHT, WIDTH
from haedal.store.journal import STOPPED
from haedal.view.items import FILL
from haedal.view.style import RED
from host_sim.script import Tap


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_language_is_asked_at_the_first_start_only(sit_down, lang):
    table = sit_down(lang=None)
    table.choose(lang)
    table.restart()
    assert table.screen == "home" and table.device.app.text.language == lang


def test_the_language_changes_in_mid_match(table):
    table.start("sasakki").score()
    old_name = table.name(1)
    table.menu("settings", "lang", "back", "back")
    assert table.name(1) in table.on("seat1") and old_name not in table.texts
    assert table.totals == [2, 2, -2, -2]


def test_sound_can_be_turned_off_for_good(table):
    table.choose("settings", "sound", "back")
    table.restart()
    table.heard.clear()
    table.start("sasakki").buzz(1)
    table.choose("check-cha", "8", "9")
    assert table.shows("claim.cha-fails") and table.heard == []


def test_brightness_is_remembered_and_never_dims_by_itself(table):
    board = table.device.board
    table.choose("settings", "brightness", "back")
    board.brightness = 100
    table.restart()
    table.start("sasakki").wait(3_600_000)
    assert board.brightness == 75


def test_the_grace_time_is_a_setting(table):
    table.choose("settings", "grace", "grace")
    assert table.word("settings.seconds", count=3) in table.on("grace")
    table.choose("back")
    table.start("sasakki", way=1).press("seat1")
    table.choose("8")
    table.buzz(4, 2000, 2)
    assert table.shows("claim.shows", name=2)


def test_house_rules_are_remembered_for_the_next_match(table):
    table.start("sasakki", limit=5, pig_stake=1, first_lead="winner")
    table.restart()
    table.menu("home", "sasakki")
    assert table.shows("goal.deals", limit=5) and table.shows("setup.changed", count=2)
    table.choose("start-day")
    table.score((3, 1, 2, 4), reds=(3,))
    assert table.totals == [-1, -1, 3, -1] and table.shows("table.leads", name=3)


def test_a_match_keeps_the_rules_that_it_began_with(table):
    table.start("sasakki").menu("home", "sasakki")
    table.set_rules({"pig-stake": 1})
    table.choose("back", "resume")
    table.score(reds=(1,))
    assert table.totals == [6, -2, -2, -2]


def test_the_presets(table):
    table.choose("sasakki", "rules", "common")
    assert table.word("rule.bombs.any") in table.on("bombs")
    table.choose("standard")
    assert table.word("rule.bombs.more-cards") in table.on("bombs")


def test_the_self_test_tries_every_button_sound_and_storage(any_table):
    table = any_table
    table.choose("settings", "self-test")
    assert table.shows("test.storage") and table.shows("test.touch" if table.touch else "test.no-touch")
    for key in table.device.board.keys:
        assert table.shows("test.press")
        table.press(key)
    assert table.shows("test.keys-good")
    table.heard.clear()
    table.choose("tune")
    assert len(set(table.heard)) > 2
    table.choose("back")
    assert table.screen == "settings"


def test_the_self_test_sets_a_mirrored_touch_glass_right(table):
    table.choose("settings", "self-test")
    x, y, width, height = next(
        item[1:5] for item in table.device.app.page.items if item[0] == FILL and item[6] == RED
    )
    mirrored = Tap(WIDTH - 1 - x - width // 2, HEIGHT - 1 - y - height // 2)
    table.do(mirrored)
    assert table.shows("test.touch-mirrored")
    table.do(mirrored)
    table.restart()
    table.touch = False
    table.choose("settings", "self-test")
    table.do(mirrored)
    assert table.shows("test.touch-good")


@pytest.mark.parametrize("is_confirmed", [False, True])
def test_with_touch_alone_a_mirroring_is_kept_only_if_back_is_hit_through_it(sit_down, is_confirmed):
    table = sit_down(board="waveshare")
    table.choose("settings", "self-test")
    table.do(Tap(WIDTH - 31, 62))
    table.do(Tap(WIDTH - 31, 62))
    x, y, _, _ = next(control.box for control in table.device.app.page.controls if control.name == "back")
    if is_confirmed:
        table.do(Tap(WIDTH - x - 20, y + 20))
    table.restart()
    assert table.device.app.controls.mirror == is_confirmed


def test_the_self_test_finds_a_saves_file_that_cannot_be_written(table):
    table.device.board.archive.read_only = True
    table.choose("settings", "self-test")
    assert table.shows("test.locked")


@pytest.mark.parametrize("lang", [None, "ko"])
def test_the_seat_buttons_alone_lead_to_the_self_test(sit_down, lang):
    table = sit_down(lang=lang)
    first = table.screen
    for seat in "1243211233":
        table.press("seat" + seat)
    assert table.screen == first
    for seat in "11234":
        table.press("seat" + seat)
    assert table.screen == "self_test"
    table.choose("back")
    assert table.screen == first


@pytest.mark.parametrize("stopped", [False, True], ids=["still saving", "no longer saving"])
def test_the_self_test_names_a_saves_file_in_pieces(table, monkeypatch, stopped):
    table.choose("settings")
    monkeypatch.setattr(table.device.board.archive, "write", mock.Mock(side_effect=OSError(errno.EPERM, "")))
    if stopped:
        table.device.app.store.set_status(STOPPED)
    table.choose("self-test")
    assert table.shows("test.in-pieces")
