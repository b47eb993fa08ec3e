"""What a screen wants shown and what can be chosen there, as plain data."""

from __future__ import annotations

from haedal.hardware import WIDTH
from haedal.view.label import line_height
from haedal.view.style import BOLD, CENTRE, DIM, GOLD, PLAIN, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.view.font import Font
    from haedal.view.sprites import Sprites

    Box = tuple[int, int, int, int]  # x, y, width, height
    # kind, x, y, width, height, content, colour, scale or size, facing seat, pitch
    Item = tuple[int, int, int, int, int, Any, int, int, int, int]
    Action = tuple[Any, ...]  # a function, then its arguments
    Control = tuple[str, Box, Action, int]  # name, where, what it does, its frame's colour (0 for none)

TEXT = 0
SPRITE = 1
FILL = 2
FRAME = 3
CHART = 4
LEADING = 16


class Page:
    def __init__(self, regular: Font, bold: Font, sprites: Sprites) -> None:
        self._regular, self._bold, self._sprites = regular, bold, sprites
        self.items: list[Item] = []
        self.controls: list[Control] = []  # in the order that `next` visits them
        self.likely = ""  # the control that has the focus until it is moved
        self.clipped: list[str] = []  # text that did not fit; the tests allow none
        self._seat = 0
        self._origin = (0, 0)

    def face(self, seat: int = 0, x: int = 0, y: int = 0) -> None:
        """Lays out what follows as that seat sees it, from (x, y) on the display as their top left."""
        self._seat, self._origin = seat, (x, y)

    def place(self, u: int, v: int, width: int, height: int) -> Box:
        """Where a box of the faced seat's lies on the display."""
        x, y = self._origin
        if self._seat == 0:
            return x + u, y + v, width, height
        if self._seat == 1:
            return x - v - height, y + u, height, width
        if self._seat == 2:
            return x - u - width, y - v - height, width, height
        return x + v, y - u - width, height, width

    def measure(self, text: str, size: int = PLAIN) -> int:
        return self._bold.width(text) * size if size else self._regular.width(text)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: int = WHITE,
        size: int = PLAIN,
        align: int = CENTRE,
        room: int = WIDTH - 4,
    ) -> int:
        """One line with its top at y, in a smaller size if it must be. Returns its width."""
        if not text:
            return 0
        width = self.measure(text, size)
        while width > room and size:
            y += 5 * (size // 2)
            size //= 2
            width = self.measure(text, size)
        if width > room:
            self.clipped.append(text)
            while width > room and len(text) > 1:
                text = text[:-2] + "…"
                width = self.measure(text)
        x, y, wide, tall = self.place(x - width * align // 2, y, width, line_height(text) * (size or 1))
        self.items.append((TEXT, x, y, wide, tall, text, colour, size, self._seat, 0))
        return width

    def cells(
        self, cells: list[str], x: int, y: int, pitch: int, colour: int = WHITE, size: int = BOLD
    ) -> None:
        """A row of short texts, each centred in `pitch` pixels."""
        scale, text = size or 1, "\t".join(cells)
        self.clipped += [cell for cell in cells if len(cell) > 1 and self.measure(cell, size) > pitch]
        box = (x, y, pitch * len(cells), line_height(text) * scale)
        self.items.append((TEXT,) + box + (text, colour, size, 0, pitch // scale))

    def wrap(self, text: str, room: int) -> list[str]:
        width = self._regular.width
        lines: list[str] = []
        for part in text.split("\n") if "\n" in text else (text,):
            if " " not in part or width(part) <= room:
                lines.append(part)
                continue
            words = part.split(" ")
            first, used, space = 0, 0, width(" ")
            for index, word in enumerate(words):
                needed = width(word)
                if used and used + needed > room:
                    lines.append(" ".join(words[first:index]))
                    first, used = index, 0
                used += needed + space
            lines.append(" ".join(words[first:]))
        return lines

    def paragraph(
        self, text: str, x: int, y: int, room: int, most_lines: int, colour: int = WHITE, align: int = CENTRE
    ) -> None:
        """Wrapped text, centred from top to bottom in the room of `most_lines`."""
        lines = self.wrap(text, room)
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])]
        y += (most_lines - len(lines)) * LEADING // 2
        for index, line in enumerate(lines):
            self.text(line, x, y + index * LEADING, colour, PLAIN, align, room)

    def sprite(self, name: str, x: int, y: int, scale: int = 1, repeat: int = 1) -> None:
        """A picture with its top left at (x, y), or a row of them."""
        if repeat > 0:
            width, height = self._sprites.size(name)
            box = self.place(x, y, width * scale * repeat, height * scale)
            self.items.append((SPRITE,) + box + (name, 0, scale, self._seat, repeat))

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        x, y, width, height = self.place(x, y, width, height)
        self.items.append((FILL, x, y, width, height, None, colour, 0, 0, 0))

    def frame(self, box: Box, colour: int, thickness: int = 1) -> None:
        self.items.append(frame_item(box, colour, thickness))

    def chart(self, box: Box, lines: tuple[tuple[int, bytes], ...]) -> None:
        """Each line is a colour and its evenly spaced heights, in double pixels from the top of the box."""
        self.items.append((CHART,) + box + (lines, 0, 2, 0, 0))

    def control(self, name: str, box: Box, action: Action, frame: int = 0) -> None:
        self.controls.append((name, box, action, frame))

    def button(
        self,
        name: str,
        box: Box,
        label: str,
        action: Action,
        colour: int = WHITE,
        size: int = PLAIN,
        frame: int = DIM,
    ) -> None:
        x, y, width, height = box
        self.control(name, box, action, frame)
        if size == PLAIN:
            most_lines = min(3, (height - 4) // LEADING)
            top = y + (height - most_lines * LEADING + 5) // 2
            self.paragraph(label, x + width // 2, top, width - (6 if frame else 2), most_lines, colour)
        else:
            self.text(label, x + width // 2, y + (height - 11 * size) // 2, colour, size, CENTRE, width - 6)

    def with_frames(self, focus: str) -> list[Item]:
        """Everything to paint, when that control has the focus."""
        frames = []
        for name, box, _, colour in self.controls:
            if name == focus:
                frames.append(frame_item(box, GOLD, 2))
            elif colour:
                frames.append(frame_item(box, colour, 1))
        return self.items + frames


def frame_item(box: Box, colour: int, thickness: int) -> Item:
    x, y, width, height = box
    return (FRAME, x, y, width, height, None, colour, thickness, 0, 0)
