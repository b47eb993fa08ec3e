"""Pictures kept as columns of pixels, which is how glyphs and sprites are stored."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# (transpose_xy, flip_x, flip_y) that stand the columns upright for each seat
_FACING = ((True, False, False), (False, True, False), (True, True, True), (False, False, True))


def strip(
    source: Any, width: int, height: int, bits: int, palette: Palette, facing: int, repeat: int = 1
) -> TileGrid:
    """Each column that `source` reads becomes one row of a bitmap, in a single native call."""
    bitmap = Bitmap(height, width, 1 << bits)
    bitmaptools.readinto(bitmap, source, bits, 1, True)
    grid = TileGrid(bitmap, pixel_shader=palette, height=repeat)
    grid.transpose_xy, grid.flip_x, grid.flip_y = _FACING[facing]
    return grid


def refill(grid: TileGrid, source: Any, bits: int) -> None:
    """Puts another picture of the same size in a strip."""
    bitmap: Any = grid.bitmap
    bitmaptools.readinto(bitmap, source, bits, 1, True)
    grid.bitmap = bitmap  # asks for the whole of it to be repainted
