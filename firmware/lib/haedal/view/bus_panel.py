"""A 16-bit display on a bus, such as an ILI9341, as the panel painter's `Panel`.

Pixels are unpacked, coloured, turned and scaled by native code, a few columns at a time, in fixed buffers.
Only ulab's in-place arithmetic is used: its assignment is seven times as slow, and makes a copy.
"""

from __future__ import annotations

from io import BytesIO
from struct import pack_into

import bitmaptools
from displayio import Bitmap
from ulab import numpy

from haedal import FAST_PAINTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from haedal.view.items import Box

SET_COLUMNS = 0x2A
SET_ROWS = 0x2B
WRITE = 0x2C
WRITE_ON = 0x3C
_SET_ORDER = 0x36
_EXCHANGE = 0x20  # of rows and columns
_MOST_VIEWS = 6
_GLYPH_ROWS = 16
_GLYPH_COLUMNS = 32
_PIXELS = 896  # sent at once
_CORNER = 3  # pixels at the start of the buffer, for the colour of a fill's corners


def _on_the_wire(colour: int) -> int:
    """RGB565, high byte first."""
    return colour >> 16 & 0xF8 | colour >> 13 & 7 | colour << 3 & 0xE000 | colour << 5 & 0x1F00


def _inks(colours: Sequence[int], ground: int) -> list[int]:
    return [_on_the_wire(colour) - ground & 0xFFFF for colour in colours]


class BusPanel:
    """Writes fills and pictures to the display's controller."""

    def __init__(self, send: Callable[[int, Any], None], row_order: int = 0) -> None:
        """`send` takes a command and its data.

        `row_order` is the display's memory access byte, if it is known. Its mirror bits are kept.
        """
        self._row_order, self._swapped = row_order, False
        self._kept: dict[int, tuple[Any, ...]] = {}
        self.forget = self._kept.clear  # worth 2 KB to a small heap
        self._send = send
        # Each buffer is a bitmap, which can be filled natively, and an array, which can be added to.
        self._bitmap: Any = Bitmap(_GLYPH_ROWS, _GLYPH_COLUMNS, 1 << 16)
        self._out: Any = Bitmap(_PIXELS, 1, 1 << 16)
        self._unpacked: Any = numpy.frombuffer(self._bitmap, dtype=numpy.uint16)  # type: ignore[attr-defined]
        self._pixels: Any = numpy.frombuffer(self._out, dtype=numpy.uint16)  # type: ignore[attr-defined]
        self._words = memoryview(self._out)  # type: ignore[arg-type]
        self._piece = self._words[_CORNER:]
        self._ink: Any = numpy.zeros(1, dtype=numpy.uint16)  # ulab would take a large int for a float
        self._span = bytearray(4)
        self._command = WRITE
        self._ready: object = 0  # what the buffer holds: one colour, or the whole of the last stamp

    def _window(self, x: int, y: int, width: int, height: int) -> None:
        send, span = self._send, self._span
        pack_into(">2H", span, 0, x, x + width - 1)
        send(SET_COLUMNS, span)
        pack_into(">2H", span, 0, y, y + height - 1)
        send(SET_ROWS, span)
        self._command = WRITE

    def _put(self, first: int, count: int) -> None:
        self._send(self._command, self._words[first : first + count])
        self._command = WRITE_ON

    def fill(self, box: Box, colour: int, corners: int | None = None) -> None:
        x, y, width, height = box
        if self._swapped:
            x, y, width, height = y, x, height, width
        self._window(x, y, width, height)
        if colour != self._ready:
            self._ready = colour
            self._out.fill(_on_the_wire(colour))
        if corners is None:
            self._run(0, width * height)
            return
        words, run = self._words, self._run
        words[0] = words[1] = words[2] = _on_the_wire(corners)
        run(2, width - 4)
        run(3, width - 2)
        run(1, width * (height - 4))
        run(1, width - 2)
        run(3, width - 4)
        run(2, 0)

    def _run(self, lead: int, count: int) -> None:
        """So many pixels of the corners' colour, and then so many of the fill's."""
        pieces, rest = divmod(count, _PIXELS - _CORNER)
        if lead + rest:
            self._put(_CORNER - lead, lead + rest)
        for _ in range(pieces):
            self._send(self._command, self._piece)
            self._command = WRITE_ON

    def stamp(self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int) -> None:
        x, y, long, tall = box
        if facing & 1:
            x, y, long, tall = y, x, tall, long
        count = long // scale
        stride = len(columns) // count
        padded = _GLYPH_ROWS if len(colours) == 2 else (tall // scale + 1) // 2 * 2
        most = min(_GLYPH_ROWS * _GLYPH_COLUMNS // padded, _PIXELS // (tall * scale))
        # Taken a column at a time, a short piece is part of a whole one, so one set of views serves all.
        by_column = bool(facing & 1 or self._row_order)
        grid, parts = self._views(most if by_column else min(most, count), padded, tall, scale, facing)
        self._scan(by_column and not facing & 1)
        if by_column:
            self._window(y, x, tall, long)
        picture = (columns, colours, scale, facing, tall) if len(colours) != 2 and count <= most else None
        is_new, self._ready = not picture or picture != self._ready, picture
        if is_new:  # in a row of candles only the first is
            source, ground = BytesIO(columns), _on_the_wire(colours[0])
            # A pixel is the ground, plus what its own colour adds to that.
            inks = () if len(colours) == 2 else _inks(colours, ground)
            ink = 0 if inks else _on_the_wire(colours[1])
            memoryview(self._ink)[0] = ink - ground & 0xFFFF
        starts = range(0, count, most)
        for start in reversed(starts) if facing > 1 else starts:
            length = min(most, count - start if by_column else count)
            start = min(start, count - length)
            if is_new:
                source.seek(start * stride)
                self._unpack(source, length * stride, inks)
                self._out.fill(ground)
                for part in parts:
                    part += grid
            if not by_column:
                self._window(
                    x + (count - start - length if facing > 1 else start) * scale, y, length * scale, tall
                )
            self._put((most - length) * scale * tall * (by_column and facing > 1), length * scale * tall)

    def _views(self, length: int, padded: int, tall: int, scale: int, facing: int) -> tuple[Any, ...]:
        """Of the unpacked piece, turned, and of the parts of the pixels that enlarge it.

        The latest few are kept: making them takes as long as sending a piece, and leaves 1 KB of garbage.
        """
        key = (((length * 256 + padded) * 256 + tall) * 8 + scale) * 4 + facing
        if key not in self._kept:
            if len(self._kept) == _MOST_VIEWS:
                self._kept.clear()
            grid, rows = self._unpacked[: length * padded].reshape((length, padded)), tall // scale
            along = -1 if facing > 1 else 1
            grid = grid[::along, rows - 1 :: -1] if 0 < facing < 3 else grid[::along, :rows]
            shape = (length * scale, tall)
            if not (facing & 1 or self._row_order):
                grid, shape = grid.transpose(), (tall, length * scale)
            pixels = self._pixels[: length * scale * tall].reshape(shape)
            steps = range(scale * scale if scale > 1 else 0)
            parts = [pixels[step // scale :: scale, step % scale :: scale] for step in steps] or [pixels]
            self._kept[key] = (grid, parts)
        return self._kept[key]

    def _scan(self, swapped: bool) -> None:
        """Swapped, the display takes x for y and y for x. The picture on it stays as it is."""
        if swapped != self._swapped:
            self._swapped = swapped
            self._send(_SET_ORDER, bytes((self._row_order ^ _EXCHANGE * swapped,)))

    def _unpack(self, source: BytesIO, length: int, inks: Sequence[int]) -> None:
        if not inks:
            try:
                bitmaptools.readinto(self._bitmap, source, 1, 1, True)
            except EOFError:
                pass  # the columns that were there have been read
            self._unpacked *= self._ink
            return
        if FAST_PAINTING and len(inks) == 1:
            source.readinto(self._bitmap)
            if less_ground := memoryview(self._ink)[0]:  # as black is transparent, it must add nothing
                self._unpacked += self._ink
                bitmaptools.replace_color(self._bitmap, less_ground, 0)
            return
        self._bitmap.fill(0)
        pixels, at = memoryview(self._bitmap), 0
        for pair in source.read(length):
            if pair:
                pixels[at] = inks[pair >> 4]
                pixels[at + 1] = inks[pair & 15]
            at += 2
