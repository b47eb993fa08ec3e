"""Pictures kept as columns of pixels, which is how glyphs and sprites are stored."""

from __future__ import annotations

from io import BytesIO

import bitmaptools
from displayio import Bitmap, Palette, TileGrid

# (transpose_xy, flip_x, flip_y) that stand the columns upright for each seat
_FACING = ((True, False, False), (False, True, False), (True, True, True), (False, False, True))


def strip(columns: bytes, stride: int, height: int, bits: int, palette: Palette, facing: int) -> TileGrid:
    """Each column of `stride` bytes becomes one row of a bitmap, in a single native call."""
    bitmap = Bitmap(height, len(columns) // stride, 1 << bits)
    bitmaptools.readinto(bitmap, BytesIO(columns), bits, 1, True)
    grid = TileGrid(bitmap, pixel_shader=palette)
    grid.transpose_xy, grid.flip_x, grid.flip_y = _FACING[facing]
    return grid
