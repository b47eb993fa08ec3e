"""The story's graph. It is cut into bands, since a used heap has no room for one large bitmap."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid

_BAND = 16


def chart(lines: tuple[tuple[int, bytes], ...], width: int, palette: Palette) -> Group:
    group = Group()
    for left in range(0, width - 1, _BAND - 1):
        columns = range(left, min(width, left + _BAND))
        paths = [[_height_at(heights, x, width - 1) for x in columns] for _, heights in lines]
        top = min([min(path) for path in paths])
        bitmap = Bitmap(len(columns), max([max(path) for path in paths]) - top + 1, len(palette))
        for (colour, _), path in zip(lines, paths):
            for x, y in enumerate(path):
                before = path[max(0, x - 1)]
                for row in range(before + 1, y + 1) if before < y else range(y, max(y + 1, before)):
                    bitmap[x, row - top] = colour
        group.append(TileGrid(bitmap, pixel_shader=palette, x=left, y=top))
    return group


def _height_at(heights: bytes, x: int, right: int) -> int:
    step, part = divmod(x * (len(heights) - 1), right)
    return heights[step] + (((heights[step + 1] - heights[step]) * part + right // 2) // right if part else 0)
