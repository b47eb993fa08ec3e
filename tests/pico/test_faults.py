"""An exception and a hang, which a hook on the emulated drive brings about inside the real app's loop."""

import pytest

from haedal.store.journal import Store
from host_sim.emulator import drives
from tests.pico.rig import after, difference, kept, kept_on, saves_after, simulated, with_hook

ON_REQUEST = """
read_line = Device.read_line
def obey(board):
    line = read_line(board)
    while line == "hang":
        pass
    if line == "fail":
        raise ValueError("asked to fail")
Device.read_line = obey
"""
ALWAYS = "import time\ndef misbehave(board):\n    {}\nDevice.read_line = misbehave"


def stored_traceback(pico):
    flash = drives.saves(pico.flash_image())
    return Store(flash.log, flash.archive).crash()


@pytest.fixture(scope="module")
def flash():
    return saves_after("sasakki way start-day @1 pair 7")


@pytest.mark.parametrize(
    ("request_", "cause", "words"),
    [("fail", "software", ("haedal/app.", "ValueError: asked to fail")), ("hang", "watchdog", ("watchdog",))],
)
def test_a_fault_restarts_into_the_match_and_is_kept(boot, probed, flash, request_, cause, words):
    hand = after("9", flash)
    pico = boot(flash, with_hook(probed, ON_REQUEST))
    pico.play(hand.steps)
    pico.send(request_ + "\n")
    assert pico.run_until(lambda: len(pico.trace.boots) > 1)
    assert pico.settle(), pico.serial

    assert [start.cause for start in pico.trace.boots] == ["power", cause]
    assert kept_on(pico) == kept(hand.device.storage)
    assert all(word in stored_traceback(pico) for word in words)
    hand.device.recover(ValueError())
    assert difference(pico.picture(), hand.device.picture()) is None


@pytest.mark.parametrize("fault", ["raise ValueError('every time')", "time.sleep(60)"])
def test_a_fault_at_every_start_is_no_endless_loop(boot, probed, flash, fault):
    pico = boot(flash, with_hook(probed, ALWAYS.format(fault)))
    assert pico.run_until_printed(within_ms=60_000), pico.serial
    starts = len(pico.trace.boots)
    pico.run(10_000)  # longer than the watchdog waits

    assert 1 < len(pico.trace.boots) == starts <= 5
    assert kept_on(pico) == kept(flash)
    assert stored_traceback(pico)
    assert simulated(drives.saves(pico.flash_image())).screen == "message"
