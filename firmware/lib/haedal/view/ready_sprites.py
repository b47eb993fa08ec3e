"""Reads the sprites as 16-bit pixels, ready to send. Python takes 5 ms to look up a spirit's colours.

The installer writes the file for an RP2350. It has four bytes for each byte of sprites.bin: two pixels in
RGB565, high byte first. Black stands for transparent.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from haedal.view.sprites import Sprites

FILE = "sprites565.bin"
_BAND_BYTES = 1024


def rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F


class ReadySprites:
    """Gives a sprite in bands, since a heap that has been long in use may have no piece for all of it."""

    def __init__(self, sprites: Sprites, assets: str) -> None:
        self._place, self._file = sprites.place, open(assets + "/" + FILE, "rb")

    def bands(self, name: str, copies: int) -> Iterator[tuple[bytes, int, int]]:
        """Of a row of copies: some columns, which is the first of them, and how many they are."""
        width, height, offset = self._place(name)
        stride = 4 * ((height + 1) // 2)
        most = _BAND_BYTES // stride
        together = max(1, most // width)
        for first in range(0, width, most):
            count = min(most, width - first)
            self._file.seek(4 * offset + first * stride)
            columns = self._file.read(count * stride)
            for copy in range(0, copies, together):
                some = min(together, copies - copy)
                yield columns * some if some > 1 else columns, copy * width + first, count * some
