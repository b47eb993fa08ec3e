"""A 16-bit display on a bus, such as an ILI9341, as the panel painter's `Panel`.

Pixels are unpacked, coloured, turned and scaled by native code, a few columns at a time, in fixed buffers.
Only ulab's in-place arithmetic is used: its assignment is seven times as slow, and makes a copy.
"""

from __future__ import annotations

import struct
from io import BytesIO

import bitmaptools
from displayio import Bitmap
from ulab import numpy

from haedal.hardware import WIDTH
from haedal.view.items import corner, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.view.items import Box

_SET_COLUMNS = 0x2A
_SET_ROWS = 0x2B
_WRITE = 0x2C
_GLYPH_ROWS = 16
_GLYPH_COLUMNS = 40
_PIXELS = 1024  # sent at once


def _on_the_wire(colour: int) -> int:
    """RGB565, high byte first."""
    return colour >> 16 & 0xF8 | colour >> 13 & 7 | colour << 3 & 0xE000 | colour << 5 & 0x1F00


class BusPanel:
    def __init__(self, display: Any) -> None:
        display.root_group = None
        self._bus = display.bus
        bitmap: Any = Bitmap(_GLYPH_ROWS, _GLYPH_COLUMNS, 1 << 16)
        pixels: Any = numpy.zeros(_PIXELS, dtype=numpy.uint16)
        self._bitmap, self._pixels, self._bytes = bitmap, pixels, memoryview(pixels)
        self._unpacked: Any = numpy.frombuffer(bitmap, dtype=numpy.uint16)  # type: ignore[attr-defined]
        self._number: Any = numpy.zeros(1, dtype=numpy.uint16)  # ulab would take a large int for a float
        self._plain_colour = self._plain = 0  # the first so many pixels have that colour

    def _send(self, x: int, y: int, width: int, height: int) -> None:
        send = self._bus.send
        send(_SET_COLUMNS, struct.pack(">2H", x, x + width - 1))
        send(_SET_ROWS, struct.pack(">2H", y, y + height - 1))
        send(_WRITE, self._bytes[: width * height])

    def _cleared(self, count: int, colour: int) -> Any:
        pixels, number = self._pixels[:count], self._number
        number[0] = 0
        pixels *= number
        if colour:
            number[0] = _on_the_wire(colour)
            pixels += number
        return pixels

    def fill(self, box: Box, colour: int) -> None:
        x, y, width, height = box
        rows = min(height, _PIXELS // width)
        if colour != self._plain_colour or self._plain < rows * width:
            self._plain_colour, self._plain = colour, max(rows * width, WIDTH)
            self._cleared(self._plain, colour)
        while height > rows:
            self._send(x, y, width, rows)
            y, height = y + rows, height - rows
        self._send(x, y, width, height)

    def stamp(self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int) -> None:
        self._plain = 0
        x, y = corner(facing, *box)
        long, tall = (box[3], box[2]) if facing & 1 else box[2:]
        count, ground = long // scale, _on_the_wire(colours[0])
        # What each colour adds to the ground
        inks = [_on_the_wire(colour) - ground & 0xFFFF for colour in colours]
        stride = len(columns) // count
        padded = _GLYPH_ROWS if len(inks) == 2 else 2 * stride
        most = min(_GLYPH_ROWS * _GLYPH_COLUMNS // padded, _PIXELS // (tall * scale))
        for start in range(0, count, most):
            length = min(most, count - start)
            self._unpack(columns[start * stride : (start + length) * stride], inks)
            grid = self._unpacked[: length * padded].reshape((length, padded))[:, : tall // scale]
            if facing:
                grid = grid[:: -1 if facing > 1 else 1, :: -1 if facing < 3 else 1]
            if not facing & 1:
                grid = grid.transpose()
            left, top, width, height = turned(facing, x, y, start * scale, 0, length * scale, tall)
            pixels = self._cleared(width * height, colours[0]).reshape((height, width))
            for step in range(scale * scale):
                part = pixels[step // scale :: scale, step % scale :: scale] if scale > 1 else pixels
                part += grid
            self._send(left, top, width, height)

    def _unpack(self, columns: bytes, inks: list[int]) -> None:
        if len(inks) == 2:
            source = BytesIO(columns + bytes(2 * _GLYPH_COLUMNS - len(columns)))
            bitmaptools.readinto(self._bitmap, source, 1, 1, True)
            self._number[0] = inks[1]
            self._unpacked *= self._number
        else:
            pixels, at = memoryview(self._bitmap), 0
            for pair in columns:
                pixels[at] = inks[pair >> 4]
                pixels[at + 1] = inks[pair & 15]
                at += 2
