"""The queue that feeds a display by PIO. tests/pico runs the program itself."""

import importlib
import inspect
import random
import re
import struct
from array import array
from collections import defaultdict
from itertools import product

import adafruit_pioasm
import pytest

from haedal.view.ready_sprites import rgb565


class Machine:
    """Reads a buffer only as it finishes with it, which is when a part that was overwritten would show."""

    def __init__(self, program, hertz, **options):
        self.hertz, self.taken, self.txstall = hertz, b"", False
        self._chance, self._buffer = random.Random(1), None

    @property
    def writing(self):
        if self._buffer is not None and self._chance.random() < 0.1:
            self.taken, self._buffer = self.taken + bytes(self._buffer), None
        return self._buffer is not None

    def background_write(self, buffer, swap):
        assert self._buffer is None and swap and buffer.itemsize == 4
        self._buffer = buffer

    def clear_txstall(self):
        self.txstall = self._chance.random() < 0.5


def packets(stream):
    """Each command with its data, as the program would send them."""
    while stream:
        (header,) = struct.unpack_from(">I", stream)
        length, repeats = (header % 2**23 + 1) // 8, header >> 23 & 1
        yield header >> 24, (stream[4:8] * length if repeats else stream[4:])[:length]
        stream = stream[8 if repeats else length + 7 & ~3 :]


@pytest.fixture
def module(chip):
    chip.rp2pio.StateMachine = Machine
    chip.microcontroller.cpu.frequency = 150_000_000
    return importlib.import_module("boards.common.pio_display")


def take_over(chip, module, baud=25_000_000):
    spi = chip.busio.SPI()
    spi.frequency = baud
    return module.PioDisplay((defaultdict(str), spi, None), 0.5)


def sent(display):
    while not display.finish():
        assert not display._select.value
    assert display._select.value
    return list(packets(display._machine.taken))[1:]


def test_the_program_is_what_its_comments_say(module):
    source = re.findall(r"^    0x\w{4},  # (.*)$", inspect.getsource(module), re.MULTILINE)
    lines = "\n".join([".side_set 1", *source]).replace(": ", ":\n")
    assert tuple(adafruit_pioasm.assemble(lines)) == module._PROGRAM


@pytest.mark.parametrize(("baud", "hertz"), [(25_000_000, 100_000_000), (75_000_000, 150_000_000)])
def test_the_clock_is_the_ports_own_as_far_as_the_chip_can_step(chip, module, baud, hertz):
    display = take_over(chip, module, baud)
    assert display._machine.hertz == hertz
    assert display.brightness == pytest.approx(0.5, abs=0.001)


def test_whatever_is_queued_goes_out_whole_and_in_order(chip, module):
    chance, display = random.Random(2), take_over(chip, module)
    given = [(chance.randrange(256), chance.randbytes(chance.choice((1, 4, 6, 1792)))) for _ in range(600)]
    for command, data in given:
        display.send(command, data)
    assert sent(display) == given


@pytest.mark.parametrize(
    ("width", "height", "corners"), [(320, 240, None), (9, 7, 0xFF0000), (5, 5, 0xFF0000)]
)
def test_a_fill_is_its_window_and_then_its_pixels(chip, module, width, height, corners):
    display = take_over(chip, module)
    chip.displayio.Bitmap = lambda width, height, _: array("H", [0] * width * height)
    panel = importlib.import_module("boards.common.queued_painter").QueuedPanel(display, 0x38)
    panel.fill((5, 3, width, height), 0x1234F8, corners)
    columns, rows, *runs = sent(display)
    assert (columns, rows) == (
        (0x2A, struct.pack(">2H", 5, 4 + width)),
        (0x2B, struct.pack(">2H", 3, 2 + height)),
    )
    assert [command for command, _ in runs] == [0x2C] + [0x3C] * (len(runs) - 1)
    from_corner = (
        min(x, width - 1 - x) + min(y, height - 1 - y) for y, x in product(range(height), range(width))
    )
    colours = [corners if corners and steps < 2 else 0x1234F8 for steps in from_corner]
    assert b"".join(data for _, data in runs) == b"".join(rgb565(one).to_bytes(2) for one in colours)
