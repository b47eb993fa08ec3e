"""The reference board."""

from __future__ import annotations

import sys

import board
import microcontroller

from boards.common.base import CircuitPythonBoard
from boards.common.ft6206 import find_touch
from haedal import FAST_PAINTING


class Device(CircuitPythonBoard):
    def __init__(self) -> None:
        from . import pins  # here, so that the loader can let them go
        from .display import start_display

        self.painter = pins.PAINTER
        if sys.platform == "RP2040":  # first, since every bus and tone is timed from it
            microcontroller.cpu.frequency = pins.RP2040_HERTZ
        display, self.row_order, self._port = start_display()
        if FAST_PAINTING and pins.DISPLAY_BY_PIO:
            self.spi_port = self._port
        super().__init__(display, pins.BUTTONS, pins.SOUND["+"], pins.SOUND_DUTY)
        scl, sda = getattr(board, pins.TOUCH["SCL"]), getattr(board, pins.TOUCH["SDA"])
        self._touch = find_touch(scl, sda, pins.TOUCH_SWAPPED)
        self.has_touch = self._touch is not None

    def touch(self) -> tuple[int, int] | None:
        return self._touch.point() if self._touch else None
