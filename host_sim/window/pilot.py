"""What works the device in place of the user: a script, or the virtual table at a watchable pace."""

from collections.abc import Iterable
from dataclasses import replace

from haedal.controls import HABIT_MS
from haedal.hardware import SEAT_KEYS
from host_sim import script
from host_sim.demo.stage import Linger
from host_sim.script import Hold, KeyDown, KeyUp, Press, Shot, Snap, Step, Tap, TouchDown, TouchUp, Wait
from host_sim.window.driver import Driver, Pilot
from host_sim.window.scene import Scene, Table

SPEEDS = (0.5, 0.75, 1, 1.5, 2, 3, 5)
STEP_MS = 1000
READING_MS_PER_LETTER = 35
BEAT_MS = 500  # between the inputs of one move
LONGEST_READING_MS = 9000
_SPARE_MS = 1500  # left on the clock of a screen that closes by itself
_REST_MS = 20  # for the firmware to see that a key or a finger has lifted


class Pace:
    def __init__(self) -> None:
        self.paused = False
        self.speed: float = 1

    def change(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def reading(self, caption: str) -> int:
        # A Hangul syllable is three bytes and says about as much as three letters.
        return min(round(READING_MS_PER_LETTER * len(caption.encode()) / self.speed), LONGEST_READING_MS)

    def gap(self, ms: int) -> int:
        return max(script.GAP_MS, round(ms / self.speed))


def play_script(driver: Driver, steps: Iterable[Step]) -> Pilot:
    actions, end = script.timeline(steps)
    for action in actions:
        driver.schedule(replace(action, at=driver.now + action.at))
    yield driver.now + end


def play_demo(driver: Driver, table: Table, pace: Pace) -> Pilot:
    """The table moves its cards first, and then yields the inputs that tell the device. So a move's caption
    is shown with its first input and its cards with its last, and the time for reading comes afterwards.

    As in a script, a gap runs from the start of one input to the start of the next, and waits set it.
    """
    gap_start = read_at = driver.now
    waited = awaits_result = False
    move = shown = driver.scene = Scene.of(table)
    for step in table.steps():
        scene, is_input = Scene.of(table), isinstance(step, Press | Hold | Tap)
        goes_on = is_input or (isinstance(step, Wait) and step.ms <= HABIT_MS)  # as while the page turns
        if scene != move or not goes_on:
            shown = driver.scene = move
        if isinstance(step, Wait):
            gap_start, waited = gap_start + step.ms, True
            yield gap_start
            continue
        if isinstance(step, Shot):
            driver.schedule(Snap(driver.now, step.path))
            yield driver.now
            continue
        if awaits_result and not is_input:  # the device moved first, as with a roll, and the cards follow
            shown = driver.scene = shown.with_cards_of(scene)
        if scene.caption != shown.caption:
            yield _in_time(driver, table, read_at)
            read_at = driver.now + pace.gap(STEP_MS) + pace.reading(scene.caption)
        if is_input and not waited:
            yield gap_start + pace.gap(BEAT_MS)
        awaits_result = is_input and scene.with_cards_of(shown) == scene
        move, waited = scene, False
        shown = driver.scene = scene.with_cards_of(shown) if is_input else scene
        if isinstance(step, Linger):
            yield _in_time(driver, table, read_at)
            gap_start = max(gap_start, driver.now - script.GAP_MS)
        else:
            gap_start = driver.now + (step.ms if isinstance(step, Hold) else 0)
            yield _begin(driver, step)
    driver.scene = Scene.of(table)
    yield driver.now + script.GAP_MS


def _in_time(driver: Driver, table: Table, wanted: int) -> int:
    return wanted if table.patience is None else min(wanted, driver.now + table.patience - _SPARE_MS)


def _begin(driver: Driver, step: Press | Hold | Tap) -> int:
    """Starts an input, and returns the time from which the table may look at its result."""
    now = driver.now
    lifts = now + (step.ms if isinstance(step, Hold) else script.PRESS_MS)
    if isinstance(step, Tap):
        driver.schedule(TouchDown(now, step.x, step.y))
        driver.schedule(TouchUp(lifts))
        return lifts + _REST_MS
    keys = step.keys if isinstance(step, Press) else (step.key,)
    for key in keys:
        driver.schedule(KeyDown(now, key))
        driver.schedule(KeyUp(lifts, key))
    if isinstance(step, Press) and set(keys) <= set(SEAT_KEYS):
        return now + 1  # a rival's claim may be only a millisecond behind
    return lifts + _REST_MS
