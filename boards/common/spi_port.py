"""Opens an SPI display's bus. Needed only at power-on, so the loader lets it go."""

from __future__ import annotations

import time

import busio
import digitalio
import displayio
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Port = tuple[dict[str, Any], busio.SPI, digitalio.DigitalInOut]  # the pins, their SPI, the reset line

_RESET_SECONDS = 0.005


def open_bus(wire: dict[str, Any], baud: int) -> tuple[FourWire, Port]:
    """The port must be kept: if only FourWire held the SPI, a garbage collection could hang the display."""
    displayio.release_displays()
    # Not left to FourWire, which would let it float when pio_display.py takes the other pins.
    reset = digitalio.DigitalInOut(wire["RST"])
    for level in (False, True):
        reset.switch_to_output(level)
        time.sleep(_RESET_SECONDS)
    spi = busio.SPI(wire["CLK"], wire["MOSI"])
    return FourWire(spi, command=wire["D/C"], chip_select=wire["CS"], baudrate=baud), (wire, spi, reset)
