"""What every CircuitPython board has in common: buttons, sound, clock, watchdog and storage."""

from __future__ import annotations

import os
import sys
import time

import board
import keypad
import microcontroller
import pwmio
import storage
import supervisor
from watchdog import WatchDogMode

from boards.common.archive_file import open_archive
from boards.common.console import Console
from haedal import FAST_PAINTING
from haedal.hardware import MENU_KEYS, ROW_KEYS, SEAT_KEYS, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boards.common.spi_port import Port
    from haedal.hardware import KeyEvent
    from haedal.view.painter import Painter

_WATCHDOG_SECONDS = 8  # the longest that the chip allows


class CircuitPythonBoard(Board):
    # "panel" or "standard". An RP2040 has no room for the standard painter beside a match.
    painter = "panel" if sys.platform == "RP2040" else "standard"
    row_order = 0  # the display's memory access byte, where the panel painter may change it to go faster
    if FAST_PAINTING:
        spi_port: Port | None = None  # given one, the panel painter sends in the background

    def __init__(self, display: Any, buttons: dict[str, str], sound_pin: str, sound_duty: int) -> None:
        # While a computer owns the drive, its first write must stop this program, or an update
        # would feed it modules of another version. At all other times nothing may restart the game.
        supervisor.runtime.autoreload = storage.getmount("/").readonly
        self.display = display
        self.log = microcontroller.nvm
        self.archive = open_archive()
        self.woke_from_hang = microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        self._console = Console()
        if sound_pin:  # or the board has a `tone` of its own
            self._sound = pwmio.PWMOut(getattr(board, sound_pin), variable_frequency=True)
        self._sound_duty = sound_duty
        self._watchdog: Any = None

        self.keys = tuple(key for key in SEAT_KEYS + MENU_KEYS + ROW_KEYS if key in buttons)
        # A scan every millisecond orders two claims fairly; at the default 20, seat 1 would be favoured.
        self._scanner = keypad.Keys(
            [getattr(board, buttons[key]) for key in self.keys],
            value_when_pressed=False,
            interval=0.001,
            debounce_threshold=5,
        )
        self._event = keypad.Event()
        # A button that is already down, perhaps held for an update, is not a press.
        self.sleep(10)
        self._scanner.events.clear()

    def make_painter(self) -> Painter:
        if self.painter != "panel":
            return super().make_painter()
        from boards.common.painting import make_panel_painter

        return make_panel_painter(self)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def next_key(self) -> KeyEvent | None:
        event = self._event
        if self._scanner.events.get_into(event):
            return self.keys[event.key_number], event.pressed, event.timestamp
        return None

    def random_byte(self) -> int:
        return os.urandom(1)[0]

    def sleep(self, milliseconds: int) -> None:
        time.sleep(milliseconds / 1000)

    def tone(self, hertz: int) -> None:
        if hertz:
            self._sound.frequency = hertz
        self._sound.duty_cycle = self._sound_duty if hertz else 0

    def set_brightness(self, percent: int) -> None:
        self.display.brightness = percent / 100

    def read_line(self) -> str | None:
        return self._console.read_line()

    def write_line(self, line: str) -> None:
        self._console.write_line(line)

    def keep_alive(self) -> None:
        if self._watchdog is None:
            self._watchdog = microcontroller.watchdog
            self._watchdog.timeout = _WATCHDOG_SECONDS
            self._watchdog.mode = WatchDogMode.RESET
        self._watchdog.feed()

    def restart(self) -> None:
        # Not supervisor.reload(): that would close the archive, and keep the last reset's reason.
        microcontroller.reset()

    def stop(self) -> None:
        """Hands the board to CircuitPython's prompt, after Ctrl-C or an error that nothing caught."""
        if self._watchdog is not None:
            self._watchdog.mode = None
        if self.archive is not None and self.archive.written:
            # Ending the program would close the archive. A reset is the one way out that does not.
            print("Haedal has stopped. Unplug the board and plug it in again to go on.")
            self.sleep(100)
            microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
            microcontroller.reset()
