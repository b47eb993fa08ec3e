"""What a board with a large heap does between presses."""

import gc
import re
from types import SimpleNamespace

import pytest

from haedal import heap, memo, roomy
from host_sim.assets import tours
from host_sim.boards import BOARDS
from host_sim.device import Device
from host_sim.hand import Hand
from host_sim.install.contents import modules_for
from tests.install import linked


@pytest.mark.parametrize(
    ("free_kb", "painter", "small"), [(150, "panel", True), (390, "panel", False), (390, "standard", True)]
)
def test_code_stays_loaded_only_where_there_is_room(monkeypatch, free_kb, painter, small):
    monkeypatch.setattr(heap, "gc", SimpleNamespace(mem_free=lambda: free_kb * 1024))
    board = SimpleNamespace(painter=painter, small_heap=True)
    heap.judge(board)
    assert board.small_heap == small


def test_chores_are_done_one_at_a_time_and_only_in_time_that_is_spare(monkeypatch):
    done, device = [], Device(lang="en", watched=False)
    monkeypatch.setattr(roomy, "PRELOAD", {"any": "first second"})
    monkeypatch.setattr(roomy, "__import__", done.append, raising=False)
    monkeypatch.setattr(gc, "collect", lambda: done.append("collect"))
    chores = roomy.Chores(device.app)
    Hand(device).choose("dice")
    device.wait(2000)
    assert not chores.do_one(70)
    device.app.frame = 1
    assert [chores.do_one(200) for _ in range(2)] == [True, False]
    device.app.frame = 0
    assert [chores.do_one(200) for _ in range(3)] == [True, True, False]
    assert done == ["collect", "first", "second"]


def test_code_that_no_match_needs_is_loaded_only_when_nobody_is_about_to_press(monkeypatch):
    loaded, device = [], Device(lang="en", watched=False)
    monkeypatch.setattr(roomy, "PRELOAD", {"home": "a b c d"})
    monkeypatch.setattr(roomy, "__import__", loaded.append, raising=False)
    monkeypatch.setattr(gc, "collect", int)
    chores, hand = roomy.Chores(device.app), Hand(device)

    def after(ms):
        device.wait(ms)
        chores.do_one(1000)
        return "".join(loaded)

    hand.choose("sasakki")
    assert [after(ms) for ms in (0, 50, 100, 1000)] == ["", "a", "a", "a"]
    hand.choose("way")  # the same screen, on which another tap may follow at once
    assert [after(ms) for ms in (0, 50, 4000, 1000, 0)] == ["a", "a", "a", "ab", "abc"]


def test_the_game_that_is_set_up_is_loaded_first_and_takes_the_place_of_the_last(monkeypatch):
    lists = {"any": "shared", "sasakki": "shared cha", "horror": "ghost shared", "lives": "life"}
    loaded, device = {}, Device(lang="en", watched=False)
    monkeypatch.setattr(roomy, "PRELOAD", lists)
    monkeypatch.setattr(roomy, "sys", SimpleNamespace(modules=loaded))
    monkeypatch.setattr(roomy, "__import__", loaded.setdefault, raising=False)
    monkeypatch.setattr(gc, "collect", int)
    chores, hand = roomy.Chores(device.app), Hand(device)

    def after(*controls):
        hand.choose(*controls)
        device.wait(1000)
        for _ in range(5):
            chores.do_one(1000)
        return list(loaded)

    assert after("horror") == ["ghost", "shared"]
    assert after("back", "sasakki") == after("start-day") == after("menu", "home") == ["shared", "cha"]

    after("horror", "start", "menu", "home", "sasakki")
    device.app.store.resume("horror")
    device.app.show_match()
    assert list(loaded) == ["shared"], "the last game's code goes before the next one's first screen comes"


@pytest.mark.parametrize(("before", "likeliest"), [((), "sasakki"), (("alone", "horror"), "horror")])
def test_the_likeliest_game_is_loaded_while_one_to_play_alone_is_chosen(before, likeliest):
    device = Device(lang="en", watched=False)
    Hand(device).choose(*before)
    device.app.show_home()
    device.app.open("alone.start")
    assert roomy._game_at_hand(device.app) == likeliest + ".alone"


def test_what_only_home_leads_to_makes_way_for_a_match(monkeypatch):
    loaded, device = dict.fromkeys(["season", "dice"]), Device(lang="en", watched=False)
    monkeypatch.setattr(roomy, "PRELOAD", {"home": "season dice", "rest": "dice"})
    monkeypatch.setattr(roomy, "sys", SimpleNamespace(modules=loaded))
    chores = roomy.Chores(device.app)
    assert list(loaded) == ["season", "dice"]
    Hand(device).choose("lives", "start")
    chores.do_one(1000)
    assert list(loaded) == ["dice"]


def test_what_is_remembered_follows_the_language():
    def pictures(remembering):
        hand = Hand(Device(storage=tours.flash_for("", "en")))
        if remembering:
            memo.remember_strings(hand.device.app.text)
            memo.remember_glyphs(hand.device.app.painter)
        for lang in ("en", "ko", "en"):
            hand.device.app.set_setting("lang", lang)
            hand.choose("sasakki", "back")
            yield hand.device.picture()

    assert list(pictures(True)) == list(pictures(False))


def test_every_screen_is_preloaded_after_what_it_imports():
    modules = modules_for(BOARDS["pico"])
    texts = {module.path.removeprefix("lib/h/").removesuffix(".mpy"): module for module in modules.values()}
    lists = linked.preloads(modules)
    orders = {game: [texts[name] for name in lists[game] if name in texts] for game in lists}
    screens = [module for module in modules.values() if re.search(r"^SCREEN = ", module.text, re.MULTILINE)]
    assert len(screens) > 40 and set(screens) <= set().union(*orders.values())
    assert modules["haedal.games.horror.turn"] not in orders["any"] + orders["home"] + orders["sasakki"]
    assert modules["haedal.screens.season"] in set(orders["home"]) - set(orders["rest"])
    for later in ("rest", "home"):
        orders[later] = orders["any"] + orders[later]
    for loaded in orders.values():
        assert modules["haedal.view.standard_painter"] not in loaded
        for place, module in enumerate(loaded):
            for needed in re.findall(r"^(?:from|import) (_\d+)", module.text, re.MULTILINE):
                assert texts[needed] in loaded[:place]
