"""A label for the pool. It draws a whole line in one call, where `bitmap_label` needs 1 ms a letter."""

from __future__ import annotations

from adafruit_display_text import LabelBase

from haedal.view.font import CAP_HEIGHT, LINE_HEIGHT, Font
from haedal.view.strip import strip

# adafruit_display_text's name for the direction that faces each seat
DIRECTIONS = ("LTR", "DWR", "UPD", "UPR")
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
    """Its x and y are its top left corner. A new font or direction shows with the next text."""

    pitch = 0

    def _set_text(self, new_text: str, scale: int) -> None:
        self._text = new_text
        if len(self._local_group):
            self._local_group.pop()
        if new_text:
            columns = spread(self._font, new_text, self.pitch) if self.pitch else self._font.columns(new_text)
            facing = DIRECTIONS.index(self._label_direction)
            self._local_group.append(strip(columns, 2, line_height(new_text), 1, self._palette, facing))

    def _set_font(self, new_font: Font) -> None:
        self._font = new_font

    def _set_background_color(self, new_color: int | None) -> None:
        self._palette.make_transparent(0)

    def _get_valid_label_directions(self) -> tuple[str, ...]:
        return DIRECTIONS

    def _set_label_direction(self, new_label_direction: str) -> None:
        self._label_direction = new_label_direction
