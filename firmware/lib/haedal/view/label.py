"""A label for the pool. It draws a whole line in one call, where `bitmap_label` needs 1 ms a letter."""

from __future__ import annotations

from adafruit_display_text import LabelBase
from displayio import Group, Palette

from haedal.view.font import CAP_HEIGHT, LINE_HEIGHT, Font
from haedal.view.strip import strip

_DESCENDERS = "gjpqy,;"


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
    """Its x and y are its top left corner."""

    _text = ""
    _anchored_position = _anchor_point = None

    def __init__(self) -> None:
        # LabelBase's own set-up holds 300 bytes a label for padding, anchors and a background.
        super(LabelBase, self).__init__()
        self._local_group = Group()
        self.append(self._local_group)

    def write(self, text: str, font: Font, ink: Palette, facing: int, pitch: int) -> None:
        self._text = text
        columns = spread(font, text, pitch) if pitch else font.columns(text)
        self._local_group.append(strip(columns, 2, line_height(text), 1, ink, facing))

    def clear(self) -> None:
        self._text = ""
        self._local_group.pop()
