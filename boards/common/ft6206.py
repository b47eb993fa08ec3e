"""The FT6206 touch chip, polled with one short read into a buffer that is reused.

Not `adafruit_focaltouch`: that allocates at every poll, and refuses a chip without FocalTech's vendor id,
such as the CST026 that some of these displays carry. This asks for no id.
"""

from __future__ import annotations

import errno

import busio

from haedal.hardware import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_ADDRESS = 0x38
_STATUS = b"\x02"  # the number of fingers, then the first one's x and y, 12 bits each
_POLLS_TO_REST = 4000


def find_touch(scl: Pin, sda: Pin, swapped: bool = False) -> FT6206 | None:
    try:
        bus = busio.I2C(scl, sda, frequency=400_000)
    except (RuntimeError, OSError):  # no pull-ups: nothing is wired there
        return None
    bus.try_lock()
    try:
        bus.writeto_then_readfrom(_ADDRESS, _STATUS, bytearray(1))
    except OSError:
        bus.deinit()
        return None
    return FT6206(bus, swapped)


class FT6206:
    def __init__(self, bus: busio.I2C, swapped: bool = False) -> None:
        self._bus = bus
        self._swapped = swapped
        self._report = bytearray(5)
        self._resting = 0

    def point(self) -> tuple[int, int] | None:
        if self._resting:
            self._resting -= 1
            return None
        report = self._report
        try:
            self._bus.writeto_then_readfrom(_ADDRESS, _STATUS, report)
        except OSError as error:
            # A jammed bus takes a second to time out, which the buttons must not pay at every poll.
            if error.errno == errno.ETIMEDOUT:
                self._resting = _POLLS_TO_REST
            return None
        if not 1 <= report[0] & 15 <= 2:
            return None
        # The glass is in portrait. The picture is turned by the ILI9341's MV bit alone, with no mirroring.
        short_side = (report[1] & 15) << 8 | report[2]
        long_side = (report[3] & 15) << 8 | report[4]
        if self._swapped:
            short_side, long_side = long_side, short_side
        return max(0, WIDTH - 1 - long_side), min(short_side, HEIGHT - 1)
