"""The board with nothing to solder."""

from __future__ import annotations

import board
import busio
import digitalio
import storage
import supervisor
from adafruit_ticks import ticks_diff

from boards.common.base import CircuitPythonBoard
from boards.common.spi_port import open_bus
from boards.common.st7789 import start_st7789

from . import pins
from .backlight import Backlight
from .clock import Clock
from .glass import find_glass
from .hands import Hands
from .power import Power
from .speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.app import App
    from haedal.hardware import KeyEvent

_BACKLIGHT_HERTZ = 20000  # above hearing, and slow enough for its transistor
_COMPUTER_MS = 5000  # by then, one that is there has made itself known
_FADING_MS = 200  # for the supply to fall
_KEY_MS = 50
_SLOW_GLASS_MS = 300  # Waveshare's driver gives a CST3530 half a second in all to wake


def _wires(part: dict[str, str]) -> dict[str, Any]:
    return {signal: getattr(board, pin) for signal, pin in part.items()}


class Device(CircuitPythonBoard):
    """The Waveshare RP2350-Touch-LCD-2.8, with its glass, speaker, clock and battery."""

    painter = "panel"
    row_order = 0x60

    def __init__(self) -> None:
        battery, touch, sound = _wires(pins.BATTERY), _wires(pins.TOUCH), _wires(pins.SOUND)
        # First, since only the user's finger keeps the power on until now.
        self._power = Power(battery["latch"], _wires(pins.BUTTONS)["power"], battery["voltage"])
        self._glass_reset = digitalio.DigitalInOut(touch["RST"])
        self._glass_reset.switch_to_output(False)
        self.sleep(10)
        self._glass_reset.value = True  # the chip needs 200 ms, which the display takes too
        super().__init__(self._start_display(), pins.BUTTONS, "", 0)
        self._started_at: int | None = self.ticks()
        self._backlight = Backlight(self._shine, pins.DIM_AFTER_SECONDS * 1000, self.ticks())
        self._speaker = Speaker(sound["BCK"], sound["LRCK"], sound["DIN"], pins.VOLUME)
        bus = busio.I2C(touch["SCL"], touch["SDA"], frequency=400_000)
        bus.try_lock()
        self._glass, self._clock, self._hands = find_glass(bus), Clock(bus), Hands()
        if not self._glass:
            self.sleep(_SLOW_GLASS_MS)
            self._glass = find_glass(bus)
        self.has_touch, self.has_clock = self._glass is not None, self._clock.is_fitted

    def _start_display(self) -> Any:
        wire = _wires(pins.DISPLAY)
        bus, self._port = open_bus(wire, pins.DISPLAY_BAUD)
        if pins.DISPLAY_BY_PIO:
            self.spi_port = self._port
        light = {"backlight_pin": wire["Lite"], "backlight_pwm_frequency": _BACKLIGHT_HERTZ}
        return start_st7789(bus, self.row_order, True, **light)

    def _shine(self, share: float) -> None:
        self.display.brightness = share

    def attend(self, app: App) -> None:
        """From now on, fingers on the players' plates race as their buttons do."""
        self._hands.app = app

    def next_key(self) -> KeyEvent | None:
        """The app asks at the start of every step, and so never while it writes to flash."""
        claims = self._hands.claims
        if not claims:
            event = super().next_key()
            if event:
                self._backlight.wake(self.ticks())
                if event[1]:
                    self._hands.expect_rivals(event[2])
                return event
            self._look_around(self.ticks())
        return claims.pop(0) if claims else None

    def _look_around(self, now: int) -> None:
        backlight, power = self._backlight, self._power
        backlight.keep_time(now)
        touched = self._glass and self._hands.follow(self._glass.contacts(now), now, backlight.is_seen)
        if touched or power.key_is_down:
            backlight.wake(now)
        if power.is_held(now):
            self._switch_off()
        if power.has_run_out(now):
            power.let_go()
            self.sleep(_FADING_MS)  # if it wakes from this, USB feeds it, and play goes on
        if self._started_at is not None and ticks_diff(now, self._started_at) >= _COMPUTER_MS:
            self._started_at = None
            self._take_drive()

    def _take_drive(self) -> None:
        """On the battery the key is down at every start, which boot.py has to take for an update."""
        if storage.getmount("/").readonly and not supervisor.runtime.usb_connected:
            storage.remount("/", readonly=False)
            supervisor.runtime.autoreload = False

    def _switch_off(self) -> None:
        """On USB it can only go dark, until the key is pressed again."""
        self.tone(0)
        self._backlight.choose(0)
        self._power.let_go()
        for awaited in (False, True):
            while self._power.key_is_down != awaited:
                self.keep_alive()
                self.sleep(_KEY_MS)
            self.sleep(_KEY_MS)  # the contact bounces
        self.restart()

    def touch(self) -> tuple[int, int] | None:
        return self._hands.point()

    def tone(self, hertz: int) -> None:
        self._speaker.tone(hertz)

    def set_brightness(self, percent: int) -> None:
        self._backlight.choose(percent)

    def battery(self) -> int | None:
        return self._power.percent

    def date(self) -> tuple[int, int, int] | None:
        moment = self._clock.read()
        return moment[:3] if moment else None

    def time(self) -> tuple[int, int] | None:
        moment = self._clock.read()
        return moment[3:] if moment else None

    def set_clock(self, year: int, month: int, day: int, hour: int, minute: int) -> None:
        self._clock.set(year, month, day, hour, minute)
