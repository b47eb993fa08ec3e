"""What works the device in place of the user: a script, or the virtual table at a watchable pace."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from haedal.hardware import SEAT_KEYS
from host_sim import script
from host_sim.demo.stage import Card, Linger
from host_sim.script import Hold, KeyDown, KeyUp, Press, Shot, Snap, Step, Tap, TouchDown, TouchUp, Wait
from host_sim.window.driver import Driver, Pilot

SPEEDS = (0.5, 0.75, 1, 1.5, 2, 3, 5)
STEP_MS = 1000
READING_MS_PER_LETTER = 35
LONGEST_READING_MS = 9000  # at any speed, so that a claim is still on the screen afterwards
_REST_MS = 20  # for the firmware to see that a key or a finger has lifted


class Table(Protocol):
    """What the window needs of host_sim.demo.VirtualTable."""

    @property
    def hands(self) -> Sequence[Sequence[Card]]: ...
    @property
    def table(self) -> Sequence[Card]: ...
    @property
    def heading(self) -> str: ...
    @property
    def caption(self) -> str: ...
    @property
    def actor(self) -> int | None: ...
    def steps(self) -> Iterator[Step | Linger]: ...


class Pace:
    def __init__(self) -> None:
        self.paused = False
        self.speed: float = 1

    def change(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def reading(self, caption: str) -> int:
        # A Hangul syllable is three bytes and says about as much as three letters.
        return min(round(READING_MS_PER_LETTER * len(caption.encode()) / self.speed), LONGEST_READING_MS)

    def gap(self) -> int:
        return max(script.GAP_MS, round(STEP_MS / self.speed))


def play_script(driver: Driver, steps: Iterable[Step]) -> Pilot:
    actions, end = script.timeline(steps)
    for action in actions:
        driver.schedule(replace(action, at=driver.now + action.at))
    yield driver.now + end


def play_demo(driver: Driver, table: Table, pace: Pace) -> Pilot:
    """As in a script, a gap runs from the start of one input to the start of the next, and the waits
    between them set it. Only where there is no wait, or the table lingers, is the pace ours to choose."""
    gap_start = driver.now
    waited = False
    caption = ""
    for step in table.steps():
        if isinstance(step, Wait):
            gap_start += step.ms
            waited = True
            yield gap_start
        elif isinstance(step, Shot):
            driver.schedule(Snap(driver.now, step.path))
            yield driver.now
        else:
            if not waited or isinstance(step, Linger):
                reading = pace.reading(table.caption) if table.caption != caption else 0
                caption = table.caption
                yield gap_start + (0 if waited else pace.gap()) + reading
            gap_start = driver.now + (step.ms if isinstance(step, Hold) else 0)
            waited = False
            if not isinstance(step, Linger):
                yield _begin(driver, step)
    yield driver.now + script.GAP_MS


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
