"""The panel painter's slow way, for a picture that lies over another or off the display's edge."""

from __future__ import annotations

from haedal.view.items import corner, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.view.items import Box


def overprint(
    fill: Callable[[Box, int], None],
    box: Box,
    columns: bytes,
    colours: Sequence[int],
    scale: int,
    facing: int,
) -> None:
    """As `Panel.stamp`, but a run of pixels at a time, and leaving those of colour 0 as they are."""
    x, y = corner(facing, *box)
    _, _, width, height = turned(facing, 0, 0, *box)
    bits, rows = 1 if len(colours) == 2 else 4, height // scale
    stride = len(columns) // (width // scale)
    for along in range(width // scale):
        start = run = 0
        for row in range(rows + 1):
            at = row * bits
            pixel = columns[along * stride + at // 8] >> 8 - bits - at % 8 & 2**bits - 1 if row < rows else 0
            if pixel != run:
                if run:
                    down = (row - start) * scale
                    fill(turned(facing, x, y, along * scale, start * scale, scale, down), colours[run])
                start, run = row, pixel
