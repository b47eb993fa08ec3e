"""The battery, the key that switches it on, and the latch that keeps it on once the key is let go."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from analogio import AnalogIn
from digitalio import DigitalInOut, Pull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_FULL_SCALE_MV = 9900  # 3.3 V, behind a divider of three
_ABSENT_MV = 2500
_EMPTY_MV = 3300
_CHARGING_MV = 3450  # an empty cell that reaches this is on its way up
# A typical lithium-polymer cell under a light load: millivolts, and percent
_LEVELS = ((_EMPTY_MV, 0), (3600, 8), (3700, 22), (3800, 50), (3950, 75), (4150, 100))
_MEASURE_MS = 1000
_EMPTY_READINGS = 10  # in a row: a loud tune is no empty battery, and the warning has time to be read
_RISE = 5  # percent. The voltage wanders with the load, so any smaller rise is no charge
_HOLD_MS = 1000


def _percent(millivolts: int) -> int:
    for (low, at_low), (high, at_high) in zip(_LEVELS, _LEVELS[1:]):
        if millivolts < high:
            return max(0, at_low + (millivolts - low) * (at_high - at_low) // (high - low))
    return 100


class Power:
    """The board cannot tell whether USB feeds it, but by letting go of the latch and living on."""

    def __init__(self, latch: Pin, key: Pin, voltage: Pin) -> None:
        self._latch = DigitalInOut(latch)
        self._latch.switch_to_output(True)
        self._key = DigitalInOut(key)
        self._key.switch_to_input(Pull.UP)
        self._voltage = AnalogIn(voltage)
        self.percent: int | None = None
        self._millivolts = self._empty_readings = self._measured_at = 0
        self._up_at: int | None = None  # None while the press that switched it on lasts
        self._was_down = False
        self._measure()

    @property
    def key_is_down(self) -> bool:
        return not self._key.value

    def is_held(self, now: int) -> bool:
        """Whether the key has been down for long enough to switch off."""
        was_down, self._was_down = self._was_down, self.key_is_down
        if not self._was_down or (not was_down and self._up_at is not None):
            self._up_at = now
        return self._up_at is not None and ticks_diff(now, self._up_at) >= _HOLD_MS

    def has_run_out(self, now: int) -> bool:
        """Measures when that is due. True once each time that the battery becomes empty."""
        if abs(ticks_diff(now, self._measured_at)) < _MEASURE_MS:
            return False
        self._measured_at = now
        self._measure()
        if self._millivolts >= _CHARGING_MV:
            self._latch.value = True
        return self._empty_readings >= _EMPTY_READINGS and self._latch.value

    def let_go(self) -> None:
        """On the battery, the power goes as soon as the key is up."""
        self._latch.value = False

    def _measure(self) -> None:
        reading = self._voltage.value * _FULL_SCALE_MV // 65535
        if reading < _ABSENT_MV:
            self._millivolts, self._empty_readings, self.percent = 0, 0, None
            return
        self._millivolts = (3 * (self._millivolts or reading) + reading) // 4
        self._empty_readings = self._empty_readings + 1 if self._millivolts <= _EMPTY_MV else 0
        percent = _percent(self._millivolts)
        if self.percent is None or percent == 100 or not 0 <= percent - self.percent < _RISE:
            self.percent = percent
