"""A label for the pool. It draws a whole line in one call, where `bitmap_label` needs 1 ms a letter."""

from __future__ import annotations

from io import BytesIO

from adafruit_display_text import LabelBase
from displayio import Group, Palette

from haedal.hardware import WIDTH
from haedal.view.font import CAP_HEIGHT, LINE_HEIGHT
from haedal.view.strip import strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DESCENDERS = ("y", "p", "g", ",", "j", "q", ";")
_PIECE = 96  # columns in one bitmap: a used heap has few larger gaps
_line = BytesIO(bytes(2 * WIDTH))


def line_height(text: str) -> int:
    """Every pixel of a label costs time, so the rows below the baseline are left off when empty."""
    for letter in _DESCENDERS:
        if letter in text:
            return LINE_HEIGHT
    return CAP_HEIGHT


class Label(LabelBase):
    """One group, whose x and y are its top left corner. Set its style before each text.

    LabelBase's own set-up would hold 400 bytes a label for padding, anchors, a background and an inner group.
    """

    scale = Group.scale
    style: tuple[Any, ...]  # font, ink, the seat that it faces, the pitch of its cells
    _text = ""

    def __init__(self) -> None:
        super(LabelBase, self).__init__()

    def ink(self, palette: Palette) -> None:
        for index in range(len(self)):
            self[index].pixel_shader = palette

    def _set_text(self, new_text: str, scale: int) -> None:
        while len(self):
            self.pop()
        self._text = new_text
        if new_text:
            pitch = self.style[3]
            for index, cell in enumerate(new_text.split("\t") if pitch else (new_text,)):
                self._typeset(cell, index * pitch, line_height(new_text))
        self.style = ()  # kept, the pool's styles would hold 1 KB

    def _typeset(self, text: str, left: int, height: int) -> None:
        font, ink, facing, pitch = self.style
        _line.seek(0)
        width = font.write(text, _line)
        _line.seek(0)
        for start in range(0, width, _PIECE):
            length = min(_PIECE, width - start)
            piece = strip(_line, length, height, 1, ink, facing)
            along = start if facing < 2 else width - start - length
            if facing % 2:
                piece.y = along
            else:
                piece.x = along + (left + (pitch - width) // 2 if pitch else 0)
            self.append(piece)
