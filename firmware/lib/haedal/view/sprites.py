"""Reads pixel art from sprites.bin, which `python -m host_sim.assets.sprites` builds.

The file, with all numbers big-endian:

    4 bytes        MAGIC
    1 byte         the number of sprites
    16 x 3 bytes   the palette, as RGB; colour 0 is transparent
    16 bytes each  the index: name padded with zeros (12), width (1), height (1), offset in the file (2)
    the rest       pixels, as `Sprites.columns` returns them
"""

from __future__ import annotations

import struct
from binascii import crc32

MAGIC = b"HSP1"
COLOURS = 16
NAME_BYTES = 12
PLACE = ">BBH"
ENTRY_BYTES = 16


class Sprites:
    """Nothing but the palette and a byte for each name is kept in RAM."""

    def __init__(self, path: str) -> None:
        file = open(path, "rb")
        if file.read(len(MAGIC)) != MAGIC:
            file.close()
            raise ValueError(f"{path} is not a sprite file")
        count = file.read(1)[0]
        self.colours = [int.from_bytes(file.read(3), "big") for _ in range(COLOURS)]
        self._index_at = file.tell()
        self._marks = bytes([crc32(file.read(ENTRY_BYTES).split(b"\0")[0]) & 255 for _ in range(count)])
        self._file = file

    def size(self, name: str) -> tuple[int, int]:
        width, height, _ = self.place(name)
        return width, height

    def columns(self, name: str) -> bytes:
        """Columns from the left, each from the top and padded to whole bytes; the upper of two pixels
        is in the high nibble."""
        width, height, offset = self.place(name)
        self._file.seek(offset)
        return self._file.read(width * ((height + 1) // 2))

    def close(self) -> None:
        self._file.close()

    def place(self, name: str) -> tuple[int, ...]:
        """Its width, its height, and where its pixels are in the file."""
        key, at = name.encode(), -1
        while (at := self._marks.find(bytes((crc32(key) & 255,)), at + 1)) >= 0:
            self._file.seek(self._index_at + at * ENTRY_BYTES)
            entry = self._file.read(ENTRY_BYTES)
            if entry.startswith(key + b"\0"):
                return struct.unpack_from(PLACE, entry, NAME_BYTES)
        raise KeyError(name)
