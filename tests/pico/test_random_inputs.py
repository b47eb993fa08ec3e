"""The monkey of tests/fuzz on the real firmware, where code is loaded and let go and the heap fragments."""

import pytest

from host_sim.assets import tours
from host_sim.script import Wait
from host_sim.simulated.seeded import Seeded
from tests.fuzz.monkey import CONTROLS, Monkey
from tests.pico.rig import LONG, MODEL, SHORT_OF_MEMORY, kept_on

LEAST_FREE = 20 * 1024
# An odd seed has the longest names.
RUNS = [("pico", "ko", 1, 150)]
if LONG:
    RUNS = [("pico", "ko", 1, 1000), ("pico", "en", 2, 1000), ("pico-keys", "ko", 3, 1000)]
_CATCH_UP_MS = 900
_LONGEST_WAIT_MS = 16_000


class Mirrored(Monkey):
    """Aims by the simulator, and gives the Pico the same inputs. The plug stays in, so that the heap ages."""

    def __init__(self, boot, controls, lang, seed):
        self._boot = boot
        self.pico = None
        self.starts = 0
        self.troubles = []
        self.lowest = (float("inf"), [])
        super().__init__(controls, lang, seed)
        self._start_both()

    def _start_both(self):
        self.device.board.random_byte = Seeded(tours.SEED).byte
        self.device.board.has_players = MODEL.has_players
        self.device.restart()
        self.pico = self._boot(self.device.storage, exact_stamps=True, touch=self.touch)
        self.starts += 1
        self._lines_read = 0

    @property
    def _offered(self):
        """Computer players move by the clock, so the two would part at once. test_alone.py has them."""
        return [name for name in super()._offered if not name.endswith(("alone", "guided"))]

    def _do(self, *steps):
        steps = [Wait(min(step.ms, _LONGEST_WAIT_MS)) if isinstance(step, Wait) else step for step in steps]
        steps.append(Wait(_CATCH_UP_MS))
        super()._do(*steps)
        if self.pico:
            readings = self.pico.trace.readings
            earlier = len(readings)
            self.pico.play(steps)
            stack = [screen.name for screen in self._app.stack]
            if readings[earlier:] and readings[-1].screen == type(self._app.screen).__name__:
                self.lowest = min(self.lowest, (readings[-1].free, stack))
            self._read_console(stack)

    def _read_console(self, stack):
        trace = self.pico.trace
        if trace.failures:
            self.pico.run(500)  # for the rest of the traceback
        said, self._lines_read = trace.serial[self._lines_read :], len(trace.serial)
        if trace.failures or any(SHORT_OF_MEMORY in line for line in said):
            place = f"input {self.inputs}, {trace.readings[-1].free} bytes free, on {stack}"
            self.troubles.append("\n  ".join([place, *(said or trace.failures)]))
        if trace.failures:
            self._start_both()

    def _survive(self, move):
        move()
        self._follow_match()
        if not self._in_step():
            self.device.wait(_CATCH_UP_MS)
            self.pico.run(_CATCH_UP_MS)
        if not self._in_step():
            # Work takes time only on the Pico, so a press near a deadline can fall on either side of it.
            self._start_both()

    def _in_step(self):
        # The probe reports after an input, so it does not see a screen that closes by itself.
        reading = self.pico.trace.readings[-1]
        return reading.screen == type(self._app.screen).__name__ or self._shows_the_same()

    def _shows_the_same(self):
        return self.pico.picture() == self.device.picture()

    def _restart(self):
        pass

    def _change_charge(self):
        pass


@pytest.mark.parametrize(("controls", "lang", "seed", "inputs"), RUNS)
def test_nothing_goes_wrong(boot, controls, lang, seed, inputs, monkeypatch):
    touch = CONTROLS[controls][1] and MODEL.has_touch
    if not touch and "ok" not in MODEL.key_pins:
        pytest.skip("this board has only seat buttons")
    monkeypatch.setitem(CONTROLS, controls, (MODEL.board, touch))
    monkey = Mirrored(boot, controls, lang, seed).run(inputs)
    free, stack = monkey.lowest
    print(f"{monkey.inputs} inputs, {monkey.starts} starts, {len(monkey.device.seen)} screens")
    print(f"lowest free heap: {free} bytes, on {stack}")

    if monkey.troubles:
        pytest.fail("\n".join(monkey.troubles), pytrace=False)
    *_, problems = kept_on(monkey.pico)
    assert not problems
    assert monkey.starts <= 1 + inputs // 100, "the Pico seldom did what the simulator did"
    assert free >= LEAST_FREE, stack
