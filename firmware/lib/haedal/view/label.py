"""A label for the pool. It draws a whole line in one call, where `bitmap_label` needs 1 ms a letter."""

from __future__ import annotations

from io import BytesIO

from adafruit_display_text import LabelBase
from displayio import Group, Palette

from haedal.view.font import CAP_HEIGHT, LINE_HEIGHT, Font
from haedal.view.strip import strip

_DESCENDERS = ("y", "p", "g", ",", "j", "q", ";")


def line_height(text: str) -> int:
    """Every pixel of a label costs time, so the rows below the baseline are left off when empty."""
    for letter in _DESCENDERS:
        if letter in text:
            return LINE_HEIGHT
    return CAP_HEIGHT


def spread(font: Font, text: str, pitch: int) -> bytes:
    """Tab-separated cells, each centred in `pitch` pixels: a row of a table or a keyboard in one label."""
    cells = []
    for cell in text.split("\t"):
        columns = font.columns(cell)[: 2 * pitch]
        spare = pitch - len(columns) // 2
        cells.append(bytes(spare // 2 * 2) + columns + bytes((spare + 1) // 2 * 2))
    return b"".join(cells)


class Label(LabelBase):
    """One group, whose x and y are its top left corner. Set its style, and then its text.

    LabelBase's own set-up would hold 400 bytes a label for padding, anchors, a background and an inner group.
    """

    scale = Group.scale
    style: tuple[Font, Palette, int, int]  # font, ink, the seat that it faces, the pitch of its cells
    _text = ""

    def __init__(self) -> None:
        super(LabelBase, self).__init__()

    def _set_text(self, new_text: str, scale: int) -> None:
        if self._text:
            self.pop()
        self._text = new_text
        if new_text:
            font, ink, facing, pitch = self.style
            columns = spread(font, new_text, pitch) if pitch else font.columns(new_text)
            self.append(strip(BytesIO(columns), len(columns) // 2, line_height(new_text), 1, ink, facing))
