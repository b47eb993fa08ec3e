"""Keeps glyphs in a large heap, ready to unpack.

All the room is taken at power-on. Whatever was allocated during a press and then kept would pin a spot of
the heap, until no piece of a kilobyte was left.
"""

from __future__ import annotations

from array import array
from io import BytesIO

from haedal.text import FIRST_SYLLABLE, LAST_SYLLABLE
from haedal.view.style import BOLD, CLEAR, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.view.font import Font

_SLOTS = ((CLEAR, 127), (PLAIN, 61), (BOLD, 61))  # by size. Three syllables in four are then found


def keep_glyphs(fonts: Sequence[Font]) -> None:
    """The letters of the usual face, and the latest syllables of each."""
    fonts[CLEAR].letters = [fonts[CLEAR].find(code) or b"" for code in range(32, 127)]
    for size, slots in _SLOTS:
        _keep_syllables(fonts[size], slots)


def _keep_syllables(font: Font, slots: int) -> None:
    find = font.find
    length = len(find(FIRST_SYLLABLE) or b"")
    codes, shelf = array("H", [0] * slots), BytesIO()
    shelf.write(bytes(slots * length))

    def recall(code: int) -> bytes | None:
        if not FIRST_SYLLABLE <= code <= LAST_SYLLABLE:
            return find(code)
        slot = code % slots
        shelf.seek(slot * length)
        if codes[slot] == code:
            return shelf.read(length)
        glyph = find(code) or b""
        shelf.write(glyph)
        codes[slot] = code
        return glyph

    font.find = recall  # type: ignore[method-assign]
