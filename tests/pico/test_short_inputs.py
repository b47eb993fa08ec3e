"""A short tap or press made during a repaint or an animation is heard.

The scanner queues the keys. The touch chip is polled, so a tap must outlast the gap between two polls.
"""

from itertools import dropwhile

import pytest

from haedal.controls import HABIT_MS
from host_sim.script import PRESS_MS, Wait
from tests.pico.rig import (
    LONG,
    PRELOAD_MS,
    after,
    assert_untroubled,
    bare_spot,
    kept_on,
    needs_menu_keys,
    needs_touch,
    saves_after,
)

pytestmark = needs_touch

POLL_MS = 3  # by so much the painting can begin later than it did the first time
SHORTEST_PRESS_MS = 7
SHORTEST_TAP_MS = PRESS_MS
# The saves at power-on, the control that sets off the painting, and the one that leads back
SCENES = {
    "a new screen": ("sasakki way start-day @1 7", "menu", "back"),
    "a die's tumble": ("horror start @1", "roll", "undo"),
}


@pytest.mark.parametrize("by", ["tap", pytest.param("press", marks=needs_menu_keys)])
@pytest.mark.parametrize("scene", SCENES)
def test_an_input_during_the_painting_is_heard(boot, scene, by):
    words, there, back = SCENES[scene]
    flash = saves_after(words)
    steps = after(f"{there} {back}", flash).steps
    start, pause, *way_back = dropwhile(lambda step: isinstance(step, Wait), steps)
    nowhere = bare_spot(after(there, flash).device.app.page)
    pico = boot(flash)
    pico.play([Wait(HABIT_MS + PRELOAD_MS), start, pause, *way_back])
    paints = pico.trace.responses()[0].paints
    began = pico.trace.inputs[0].at
    painting = range(round(paints[0].at - began), round(paints[-1].until - began))
    heard = pico.trace.readings[-1].inputs
    for delay in painting[:: 5 if LONG else len(painting) // 6]:
        at = pico.now + delay + POLL_MS
        pico.tap(start.x, start.y, ms=8)  # lifted before the painting begins
        if by == "tap":
            pico.tap(*nowhere, at, SHORTEST_TAP_MS)
        else:
            pico.press("next", at=at, ms=SHORTEST_PRESS_MS)
        pico.run(painting.stop + 300)
        pico.play(way_back)
        heard += 3
        assert pico.trace.readings[-1].inputs == heard, f"lost {delay} ms after the first tap"
    assert_untroubled(pico)


@pytest.mark.parametrize(
    "words", ["dice sun-moon d6 lots", "horror start @1 roll", "sasakki way start-day @1 7"]
)
def test_no_tap_fits_between_two_polls_while_the_screen_is_painted(boot, words):
    pico = boot(saves_after(""))
    pico.play(after(words).steps)
    spans = [(paints[0].at, paints[-1].until) for one in pico.trace.responses() if (paints := one.paints)]
    gaps = [gap for gap in pico.trace.touch_gaps if any(start <= gap.at < end for start, end in spans)]
    assert spans
    assert max((gap.until - gap.at for gap in gaps), default=0) < SHORTEST_TAP_MS


def test_no_tap_fits_between_two_polls_while_code_is_loaded_ahead(boot):
    pico = boot(saves_after("sasakki way start-day @1 7"))
    ready = pico.now
    pico.run(HABIT_MS + PRELOAD_MS)
    gaps = [gap.until - gap.at for gap in pico.trace.touch_gaps if gap.at >= ready]
    assert max(gaps, default=0) < SHORTEST_TAP_MS


def test_quick_taps_on_a_life_step_all_count(boot):
    flash = saves_after("lives start" + " seat2-1 seat1-1" * 10)  # many entries since the last snapshot
    tap = after("seat1-1", flash).steps[0]
    pico = boot(flash)
    start = pico.now + 100
    for count in range(7):
        pico.tap(tap.x, tap.y, start + 140 * count, 70)
    pico.run(1500)
    records, *_ = kept_on(pico)
    assert "\n1 -7\n" in records[-1]
    assert_untroubled(pico)
