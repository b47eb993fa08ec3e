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

if supervisor.runtime.safe_mode_reason not in ASKED_FOR:
    register = AddressRange(start=SCRATCH, length=4)
    recoveries = int.from_bytes(register[0:4], "little")
    if recoveries < MOST_RECOVERIES:
        register[0:4] = (recoveries + 1).to_bytes(4, "little")
        # Restarting by the watchdog, not by reset(), is what tells the app that it crashed.
        microcontroller.watchdog.timeout = 0.01
        microcontroller.watchdog.mode = WatchDogMode.RESET
        while True:
            pass
