"""A pixel font that stays in flash, behind a small cache.

    256 bytes     a character's width, by its first byte in UTF-8; VARIES where that byte does not settle it
    257 words     how many glyphs come before each page of 256 code points, little-endian
    1 byte each   the glyphs' low bytes
    the rest      the glyphs' records, all of one length: the width, then columns of two bytes with the top
                  pixel in the highest bit. Columns that are blank in every glyph are left off the end.

Because glyphs are columns, a line of text is just their bytes joined. Text is read as UTF-8 bytes, never
letter by letter: CircuitPython would keep each distinct letter in the heap for ever.
"""

from __future__ import annotations

import struct
from array import array
from io import BytesIO

CAP_HEIGHT = 11
LINE_HEIGHT = 13
GLYPH_COLUMNS = 12
VARIES = 255
_PAGES = 256
_LOW_BYTES = _PAGES + 2 * 257
_SLOTS = 37  # in the cache. A glyph has one, by its code point, and turns out whatever was there
_SLOT = 2 * GLYPH_COLUMNS + 2


class Font:
    def __init__(self, path: str, fallback: Font | None = None) -> None:
        self._file = open(path, "rb")
        self._fallback = fallback
        self._cache = memoryview(bytearray(_SLOTS * _SLOT))
        self._cached = array("l", [-1] * _SLOTS)
        self._lengths = bytearray(_SLOTS)
        self._widths = self._read(0, _PAGES)
        count = struct.unpack("<H", self._read(_LOW_BYTES - 2, 2))[0]
        self._records = _LOW_BYTES + count
        self._record = (self._file.seek(0, 2) - self._records) // count

    def _read(self, position: int, length: int) -> bytes:
        self._file.seek(position)
        return self._file.read(length)

    def find(self, code: int) -> bytes | None:
        """A glyph's columns from the file, or None if neither this font nor its fallback has it."""
        index = code - 32 if 32 <= code < 127 else -1
        if 127 < code <= 0xFFFF:
            first, end = struct.unpack("<2H", self._read(_PAGES + 2 * (code >> 8), 4))
            place = code & 255
            if end - first < 256:
                place = self._read(_LOW_BYTES + first, end - first).find(bytes((place,)))
            index = first + place if place >= 0 else -1
        if index < 0:
            return self._fallback.find(code) if self._fallback else None
        record = self._read(self._records + self._record * index, self._record)
        return (record + b"\0\0\0\0")[1 : 1 + 2 * record[0]]

    def _load(self, code: int, slot: int) -> None:
        glyph = self.find(code) or self.find(ord("?")) or b""
        self._cache[slot * _SLOT : slot * _SLOT + len(glyph)] = glyph
        self._cached[slot], self._lengths[slot] = code, len(glyph)

    def write(self, text: str, out: BytesIO | None) -> int:
        """Writes the text's columns, and returns how many there are."""
        cache, cached, lengths = self._cache, self._cached, self._lengths
        code = missing = total = 0
        for byte in text.encode():
            if byte >= 0xC0:
                missing = 1 + (byte >= 0xE0) + (byte >= 0xF0)
                code = byte & 0x3F >> missing
                continue
            if missing:
                code, missing = code << 6 | byte & 0x3F, missing - 1
                if missing:
                    continue
            else:
                code = byte
            slot = code % _SLOTS
            if cached[slot] != code:
                self._load(code, slot)
            total += lengths[slot]
            if out is not None:
                out.write(cache[slot * _SLOT : slot * _SLOT + lengths[slot]])
        return total // 2

    def columns(self, text: str) -> bytes:
        out = BytesIO()
        self.write(text, out)
        return out.getvalue()

    def width(self, text: str) -> int:
        widths, total = self._widths, 0
        for byte in text.encode():
            width = widths[byte]
            if width == VARIES:
                return self.write(text, None)
            total += width
        return total
