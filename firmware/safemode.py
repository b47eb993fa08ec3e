"""Brings the game back after a fault in CircuitPython's core, up to three times a power-on."""

import sys

import microcontroller
import supervisor
from memorymap import AddressRange
from watchdog import WatchDogMode

MOST_RECOVERIES = 3
# The watchdog's scratch register 1 outlives a restart, and is zero after power-on.
# Not register 0: CircuitPython's `alarm` clears that at every start, before this file runs.
SCRATCH = 0x40058010 if sys.platform == "RP2040" else 0x400D8010
ASKED_FOR = (supervisor.SafeModeReason.USER, supervisor.SafeModeReason.PROGRAMMATIC)


def may_recover() -> bool:
    """Counts one more recovery. Without a count there is none: it could become an endless loop."""
    try:
        register = AddressRange(start=SCRATCH, length=4)
    except ValueError:
        # CircuitPython's list of the RP2350's addresses stops short of the watchdog. Release 10.2.1 lets
        # the gaps in that list through, but a later one may not.
        return False
    recoveries = int.from_bytes(register[0:4], "little")
    register[0:4] = (recoveries + 1).to_bytes(4, "little")
    return recoveries < MOST_RECOVERIES


if supervisor.runtime.safe_mode_reason not in ASKED_FOR and may_recover():
    # Restarting by the watchdog, not by reset(), is what tells the app that it crashed.
    microcontroller.watchdog.timeout = 0.01
    microcontroller.watchdog.mode = WatchDogMode.RESET
    while True:
        pass
