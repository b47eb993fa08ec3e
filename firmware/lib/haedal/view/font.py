"""A pixel font that stays in flash.

    256 bytes     a character's width, by its first byte in UTF-8; VARIES where that byte does not settle it
    3 bytes       the capitals' height, a record's length, and how the Hangul syllables are kept
    SIGN_BYTES    the glyphs that are neither ASCII nor syllables, as UTF-8 of three bytes each
    records       ASCII from the space on, then the signs. A record is the width, then columns of two bytes
                  with the top pixel in the highest bit
    syllables     SOME: for each 28 of the 11,172, a word that counts those kept before them, and a byte each
                  that is 0 or counts on from there; then their records.
                  ALL: PACKED_BYTES each, the top 8 rows of 11 columns and then their next 4 as nibbles

Because glyphs are columns, a line of text is just their bytes joined. Text is read as UTF-8 bytes, never
letter by letter: CircuitPython would keep each distinct letter in the heap for ever.
"""

from __future__ import annotations

from haedal import FAST_PAINTING
from haedal.text import FIRST_SYLLABLE, LAST_SYLLABLE

DESCENT = 2
VARIES = 255
NONE = 0
SOME = 1
ALL = 2
MOST_SIGNS = 96
SIGN_BYTES = 3 * MOST_SIGNS
PACKED_COLUMNS = 11
PACKED_BYTES = 17
SYLLABLE_COUNT = LAST_SYLLABLE - FIRST_SYLLABLE + 1
GROUP = 28  # syllables that differ only in their last letter
_INDEX_BYTES = SYLLABLE_COUNT // GROUP * (2 + GROUP)
_RECORDS_AT = 259 + SIGN_BYTES
_ASCII = 95
_SYLLABLE_LEAD = 0xEB
_UNKNOWN = 63  # "?"


class Font:
    """Measures text, and gives its pixels as columns."""

    def __init__(self, path: str, fallback: Font | None = None) -> None:
        """The fallback lends the syllables that this font lacks. It must have the same signs."""
        self._file = file = open(path, "rb")
        self._fallback = fallback
        if FAST_PAINTING:
            self.letters: list[bytes] = []  # ASCII from the space on, where ready_glyphs.py has room for it
        self._widths = file.read(256)
        self.height, self._record, self._syllables = file.read(3)
        self._signs: bytes = fallback._signs if fallback else file.read(SIGN_BYTES).rstrip(b"\0")
        self._syllables_at = _RECORDS_AT + self._record * (_ASCII + MOST_SIGNS)

    def find(self, code: int) -> bytes | None:
        """A glyph's columns, or None if neither this font nor its fallback has it."""
        file = self._file
        if 32 <= code < 127:
            at = _RECORDS_AT + self._record * (code - 32)
        elif FIRST_SYLLABLE <= code <= LAST_SYLLABLE:
            place = 0
            if self._syllables == SOME:
                final = (code - FIRST_SYLLABLE) % GROUP
                file.seek(self._syllables_at + (code - FIRST_SYLLABLE) // GROUP * (2 + GROUP))
                group = file.read(3 + final)
                place = group[-1] and group[-1] + group[0] + 256 * group[1]
            if not place:
                if self._fallback and self._fallback._syllables == SOME:
                    return self._fallback.find(code)
                return (self._fallback or self)._unpack(code, self._widths[_SYLLABLE_LEAD], self.height)
            file.seek(self._syllables_at + _INDEX_BYTES + self._record * (place - 1) + 1)
            return file.read(2 * self._widths[_SYLLABLE_LEAD])
        else:
            place = self._signs.find(sign_key(code))
            if place < 0 or code > 0xFFFF:
                return None
            at = _RECORDS_AT + self._record * (_ASCII + place // 3)
        file.seek(at)
        return file.read(2 * file.read(1)[0])

    def _unpack(self, code: int, width: int, height: int) -> bytes:
        """A syllable, in the middle of a cell of that size."""
        self._file.seek(self._syllables_at + PACKED_BYTES * (code - FIRST_SYLLABLE))
        packed, glyph = self._file.read(PACKED_BYTES), bytearray(2 * width)
        at, drop = (width - PACKED_COLUMNS) & ~1, (height - self.height + 1) // 2
        for x in range(PACKED_COLUMNS):
            column = (packed[x] << 8 | packed[PACKED_COLUMNS + (x >> 1)] << (x & 1) * 4 & 0xF0) >> drop
            glyph[at] = column >> 8
            glyph[at + 1] = column & 255
            at += 2
        return bytes(glyph)

    def columns(self, text: str) -> bytes:
        file, widths, record = self._file, self._widths, self._record
        glyphs = []
        code = missing = 0
        for byte in text.encode():
            if 32 <= byte < 127:  # as `find` does, without the call
                if FAST_PAINTING and self.letters:
                    glyphs.append(self.letters[byte - 32])
                    continue
                file.seek(_RECORDS_AT + 1 + record * (byte - 32))
                glyphs.append(file.read(2 * widths[byte]))
            elif byte >= 0xC0:
                missing = 1 + (byte >= 0xE0) + (byte >= 0xF0)
                code = byte & 0x3F >> missing
            elif missing > 1:
                code, missing = code << 6 | byte & 0x3F, missing - 1
            else:
                glyph = self.find(code << 6 | byte & 0x3F) if missing else None
                glyphs.append(glyph or self.find(_UNKNOWN) or b"")
                missing = 0
        return b"".join(glyphs)

    def width(self, text: str) -> int:
        widths, letters = self._widths, text.encode()
        total = end = 0
        for byte in letters:
            width = widths[byte]
            if width == VARIES:
                start = letters.index(bytes((byte,)), end)
                end = start + 1 + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0)
                width = len(self.columns(letters[start:end].decode())) // 2
            total += width
        return total


def sign_key(code: int) -> bytes:
    """Only its first byte is from 0xE0 up, so that a search never matches across two signs."""
    return bytes((0xE0 | code >> 12 & 15, 0x80 | code >> 6 & 63, 0x80 | code & 63))
