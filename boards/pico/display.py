"""Starts the display as pins.py describes it. Needed only at power-on, so the loader lets it go."""

from __future__ import annotations

import board
from adafruit_ili9341 import ILI9341

from boards.common.spi_port import open_bus
from haedal.hardware import HEIGHT, WIDTH

from . import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boards.common.spi_port import Port

_SET_ORDER = 0x36
_ILI9341_ORDER = 0x38  # as its driver sets it
_ST7789_ORDER = 0xA0  # the same way up


def start_display() -> tuple[Any, int, Port]:
    """The display, its memory access byte, and its SPI port."""
    wire = {signal: getattr(board, pin) for signal, pin in pins.DISPLAY.items()}
    bus, port = open_bus(wire, pins.DISPLAY_BAUD)
    flips = pins.DISPLAY_FLIPS_ACROSS << 7 | pins.DISPLAY_FLIPS_DOWN << 6 | pins.DISPLAY_SWAPS_RED << 3
    order = (_ST7789_ORDER if pins.DISPLAY_IS_ST7789 else _ILI9341_ORDER) ^ flips
    if pins.DISPLAY_IS_ST7789:
        from boards.common.st7789 import start_st7789

        return start_st7789(bus, order, pins.DISPLAY_INVERTS, backlight_pin=wire["Lite"]), order, port
    options = {"invert": pins.DISPLAY_INVERTS, "backlight_pin": wire["Lite"], "auto_refresh": False}
    display = ILI9341(bus, width=WIDTH, height=HEIGHT, **options)
    bus.send(_SET_ORDER, bytes((order,)))
    return display, order, port
