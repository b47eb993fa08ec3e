"""A pixel font that stays in flash, behind a small cache.

The file holds 257 little-endian words (how many glyphs come before each page of 256 code points), then
each glyph's low byte, then each glyph's record: its width, and 12 columns of two bytes with the top pixel
in the highest bit. Because glyphs are columns, a line of text is just their bytes joined.
"""

from __future__ import annotations

import struct

CAP_HEIGHT = 11
LINE_HEIGHT = 13
GLYPH_COLUMNS = 12
_RECORD = 1 + 2 * GLYPH_COLUMNS
_INDEX = 2 * 257
_CACHE_SIZE = 47  # fills a dictionary's table exactly


class Font:
    ascent = CAP_HEIGHT
    descent = LINE_HEIGHT - CAP_HEIGHT

    def __init__(self, path: str, fallback: Font | None = None) -> None:
        self._file = open(path, "rb")
        self._fallback = fallback
        self._cache: dict[int, bytes] = {}
        self._records = _INDEX + struct.unpack("<H", self._read(_INDEX - 2, 2))[0]

    def _read(self, position: int, length: int) -> bytes:
        self._file.seek(position)
        return self._file.read(length)

    def find(self, code: int) -> bytes | None:
        """A glyph's columns from the file, or None if neither this font nor its fallback has it."""
        if code <= 0xFFFF:
            first, end = struct.unpack("<2H", self._read(2 * (code >> 8), 4))
            place = self._read(_INDEX + first, end - first).find(bytes((code & 255,)))
            if place >= 0:
                record = self._read(self._records + _RECORD * (first + place), _RECORD)
                return (record + b"\0\0")[1 : 1 + 2 * record[0]]
        return self._fallback.find(code) if self._fallback else None

    def _load(self, code: int) -> bytes:
        if len(self._cache) >= _CACHE_SIZE:
            self._cache.clear()
        glyph = self._cache[code] = self.find(code) or self.find(ord("?")) or b""
        return glyph

    def columns(self, text: str) -> bytes:
        cached = self._cache.get
        return b"".join([cached(code) or self._load(code) for code in map(ord, text)])

    def width(self, text: str) -> int:
        return len(self.columns(text)) // 2
