"""An SPI display that is fed from a queue, by DMA and PIO, so that Python works on while the bus is busy.

`busio.SPI` blocks, and a screenful takes it 49 ms. The queue holds packets, in big-endian words of 32 bits:

    header   a command (8 bits), whether its data is a REPEAT (1), and the bits of data less one (23)
    data     those bits, padded to whole words; or one word, which is sent again and again
"""

from __future__ import annotations

from array import array
from struct import pack_into

import displayio
import microcontroller
from digitalio import DigitalInOut
from pwmio import PWMOut
from rp2pio import StateMachine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boards.common.spi_port import Port

REPEAT = 1 << 23
# Side-set is the clock, `out` and `mov` drive MOSI, and `set` drives D/C. A test assembles the comments.
_PROGRAM = (
    0x80A0,  # packet:  pull               side 0      ; drops the last packet's padding
    0xE000,  #          set pins, 0        side 0
    0xE027,  #          set x, 7           side 0
    0x6101,  # command: out pins, 1        side 0 [1]
    0x1143,  #          jmp x-- command    side 1 [1]
    0x6021,  #          out x, 1           side 0
    0x6057,  #          out y, 23          side 0
    0xE001,  #          set pins, 1        side 0
    0x002F,  #          jmp !x data        side 0
    0x6020,  #          out x, 32          side 0
    0xA0D1,  #          mov isr, ::x       side 0      ; reversed, since `mov pins` takes the lowest bit
    0xA106,  # repeat:  mov pins, isr      side 0 [1]
    0x50C1,  #          in isr, 1          side 1      ; rotates it
    0x108B,  #          jmp y-- repeat     side 1
    0x0000,  #          jmp packet         side 0
    0x6101,  # data:    out pins, 1        side 0 [1]
    0x118F,  #          jmp y-- data       side 1 [1]
)
_STEPS_A_BIT = 4
_QUEUE_BYTES = 16 * 1024
_BACKLIGHT_HERTZ = 20000  # above hearing, and slow enough for a transistor
_NO_OPERATION = 0


class PioDisplay:
    """Takes over a display that displayio has started, at the same clock and brightness."""

    root_group = None

    def __init__(self, port: Port, brightness: float) -> None:
        wire, spi, _ = port
        hertz = min(_STEPS_A_BIT * spi.frequency, microcontroller.cpu.frequency)
        displayio.release_displays()
        self._select = DigitalInOut(wire["CS"])
        self._select.switch_to_output(True)  # before the clock's pin floats
        self._light = PWMOut(wire["Lite"], frequency=_BACKLIGHT_HERTZ)
        self.brightness = brightness
        spi.deinit()
        self._machine = StateMachine(
            array("H", _PROGRAM),
            hertz,
            first_out_pin=wire["MOSI"],
            first_set_pin=wire["D/C"],
            first_sideset_pin=wire["CLK"],
            auto_pull=True,
            out_shift_right=False,
        )
        self.queue = memoryview(bytearray(_QUEUE_BYTES))
        self._words = self.queue.cast("I")
        # The next packets lie from `_first` to `_end`, and can grow to `_limit`. The rest may be going out.
        self._first, self._end, self._limit = 0, 4 * 2, _QUEUE_BYTES
        pack_into(">I", self.queue, 0, _NO_OPERATION << 24 | 7)
        self._start()  # `writing` is true until something has been written

    @property
    def brightness(self) -> float:
        return self._light.duty_cycle / 0xFFFF

    @brightness.setter
    def brightness(self, share: float) -> None:
        self._light.duty_cycle = int(share * 0xFFFF)

    def reserve(self, length: int) -> int:
        """Where in `queue` to put packets of so many bytes. Waits for room."""
        while self._end + length > self._limit:
            if not self._machine.writing:
                self._start()
        self._end += length
        return self._end - length

    def send(self, command: int, data: bytes | bytearray | memoryview) -> None:
        """As `FourWire.send`, but it returns at once."""
        length = len(data)
        at = self.reserve(length + 7 & ~3) + 4
        pack_into(">I", self.queue, at - 4, command << 24 | 8 * length - 1)
        self.queue[at : at + length][:] = data  # a plain slice would also move all that lies after it
        self.flush()

    def flush(self) -> None:
        """Starts sending what is queued, unless earlier packets are still going out. Never waits."""
        if self._first < self._end and not self._machine.writing:
            self._start()

    def finish(self) -> bool:
        """Whether the last bit has left. If so the display is deselected, which ends any miscount of bits."""
        machine = self._machine
        if self._first < self._end or machine.writing:
            self.flush()
            return False
        machine.clear_txstall()  # it is set again at once if the program has run dry
        self._select.value = is_done = machine.txstall
        return is_done

    def _start(self) -> None:
        """Sends what is queued, and goes on in the larger of the two spaces beside it."""
        first, end = self._first, self._end
        if first == end:
            first = end = 0
        else:
            self._select.value = False
            self._machine.background_write(self._words[first // 4 : end // 4], swap=True)
        self._first, self._limit = (0, first) if first > _QUEUE_BYTES - end else (end, _QUEUE_BYTES)
        self._end = self._first
