"""The board that needs no soldering. CircuitPython starts its display."""

from __future__ import annotations

import board
import digitalio

from boards.common.base import CircuitPythonBoard

from . import pins


class Device(CircuitPythonBoard):
    def __init__(self) -> None:
        display = board.DISPLAY  # type: ignore[attr-defined]
        display.auto_refresh = False
        super().__init__(display, pins.BUTTONS, pins.SOUND["signal"], pins.SOUND_DUTY)
        self._amplifier = digitalio.DigitalInOut(getattr(board, pins.SOUND["amplifier"]))
        self._amplifier.switch_to_output(False)

    def tone(self, hertz: int) -> None:
        super().tone(hertz)
        self._amplifier.value = hertz > 0
