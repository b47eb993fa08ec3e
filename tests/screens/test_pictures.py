"""The screens against the pictures in docs/screens. `python -m host_sim.assets.screenshots` remakes those."""

import pytest
from PIL import Image

from host_sim import paths
from host_sim.assets import tours
from host_sim.hand import Hand
from tests.fuzz.inspected import InspectedDevice
from tests.fuzz.invariants import page_faults

# As wide as the keyboard allows
LONGEST_NAMES = [
    ("남궁해달별", "황보민준이", "선우소라님", "독고태오야"),
    ("Alexandra", "Mohammed", "WWWWW", "Guillermo"),
]


@pytest.mark.parametrize("lang", tours.NAMES)
@pytest.mark.parametrize("tour", tours.all_tours())
def test_each_screen_is_as_recorded(tour, lang, tmp_path):
    changed = []
    for shot, hand in tours.walk(tour, lang):
        picture = tours.upright(hand.device.picture(), hand)
        with Image.open(tours.SCREENS / lang / f"{shot}.png") as recorded:
            if picture.tobytes() != recorded.convert("RGB").tobytes():
                picture.save(tmp_path / f"{shot}.png")
                changed.append(shot)
    assert changed == [], f"the new pictures are in {tmp_path}"


def test_every_screen_has_a_picture_and_every_picture_a_tour():
    screens = {
        ".".join(file.relative_to(paths.PACKAGE).with_suffix("").parts[1:])
        for file in paths.PACKAGE.rglob("*.py")
        if "\nSCREEN = " in file.read_text("utf-8")
    }
    shown = {shot: hand.screen for tour in tours.all_tours() for shot, hand in tours.walk(tour, "en")}
    # A tour runs on every board. Few have a clock or a battery, and none a keyboard.
    assert set(shown.values()) == screens - {"charge", "clock", "own_keyboard"}
    for lang in tours.NAMES:
        assert {file.stem for file in (tours.SCREENS / lang).glob("*.png")} == shown.keys()


@pytest.mark.parametrize("names", LONGEST_NAMES, ids=["hangul", "latin"])
@pytest.mark.parametrize("lang", tours.NAMES)
def test_nothing_overflows_with_the_longest_names(lang, names):
    faults = [
        (shot, fault)
        for tour in tours.all_tours()
        for shot, hand in tours.walk(tour, lang, names)
        for fault in page_faults(hand.device.app.page, hand.screen)
    ]
    assert faults == []


@pytest.mark.parametrize("names", LONGEST_NAMES, ids=["hangul", "latin"])
@pytest.mark.parametrize("lang", tours.NAMES)
def test_nothing_overflows_with_the_longest_scores(lang, names):
    device = InspectedDevice(storage=tours.flash_for("sasakki", lang, names), seed=1)
    hand = Hand(device)
    hand.choose("sasakki", "start-day", "menu", "sheet")
    for _ in range(11):
        hand.choose("pay", "seat1", "seat2", *["+5"] * 20, "ok")
    assert hand.sees("−1089")
    tours.take(hand, "back run seat2 both stop seat1 deal-over @2 @3 @4 record menu story back end end")
    assert hand.sees("+1113")
    tours.take(hand, "menu home lives rules start" + " +100" * 10)
    hand.choose("ok", "done", "start")
    assert hand.sees("999")
    assert device.faults == {}
