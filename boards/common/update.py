"""Whether this start is for an update. Only boot.py asks."""

from __future__ import annotations

import time

import board
import digitalio
import microcontroller


def update_requested(buttons: dict[str, str]) -> bool:
    # After a crash the board restarts by itself, and a finger on a button is only a player's.
    reason = microcontroller.ResetReason
    if microcontroller.cpu.reset_reason in (reason.WATCHDOG, reason.SOFTWARE):
        return False
    for pin in buttons.values():
        button = digitalio.DigitalInOut(getattr(board, pin))  # released when boot.py ends
        button.switch_to_input(digitalio.Pull.UP)
        time.sleep(0.001)  # a long lead to a seat takes a moment to charge
        if not button.value:
            return True
    return False
