"""Lines on one small bitmap. Loaded only for the story's graph."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Palette, TileGrid


def chart(lines: tuple[tuple[int, bytes], ...], width: int, height: int, palette: Palette) -> TileGrid:
    bitmap = Bitmap(width, height, len(palette))
    for colour, heights in lines:
        steps = len(heights) - 1
        for step in range(steps):
            left, right = step * (width - 1) // steps, (step + 1) * (width - 1) // steps
            bitmaptools.draw_line(bitmap, left, heights[step], right, heights[step + 1], colour)
    return TileGrid(bitmap, pixel_shader=palette)
