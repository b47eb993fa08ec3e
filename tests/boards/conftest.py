"""Stand-ins for CircuitPython's hardware modules, so that the drivers' own logic can run here."""

import importlib
import os
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from host_sim.boards import BOARDS
from tests.boards.stubs import gpio_numbers

MODULES = (
    "adafruit_ili9341 analogio audiobusio audiocore bitmaptools busdisplay busio digitalio displayio "
    "fourwire keypad memorymap microcontroller pwmio rp2pio storage supervisor ulab usb_cdc usb_hid usb_midi "
    "watchdog"
)


@pytest.fixture
def chip(monkeypatch):
    """The mocked modules, by name. `chip.fit(board)` makes it that board, with its real pin names."""
    modules = {name: mock.MagicMock(name=name) for name in MODULES.split()}
    modules["board"] = SimpleNamespace(DISPLAY=mock.MagicMock())

    modules["analogio"].AnalogIn().value = 0
    modules["supervisor"].ticks_ms.return_value = 0

    def fit(name):
        vars(modules["board"]).update(gpio_numbers(BOARDS[name].circuitpython_id))
        sys.modules["boards.installed.pins"] = importlib.import_module(f"boards.{name}.pins")

    monkeypatch.setattr(os, "sync", mock.Mock(), raising=False)
    with mock.patch.dict(sys.modules, modules):  # also forgets the drivers afterwards
        for name in [name for name in sys.modules if name.partition(".")[0] == "boards"]:
            del sys.modules[name]
        yield SimpleNamespace(**modules, fit=fit)
