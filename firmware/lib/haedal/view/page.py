"""What a screen wants shown and what can be chosen there, as plain data."""

from __future__ import annotations

from haedal.view.font import DESCENT
from haedal.view.items import FILL, ROUNDED, SPRITE, TEXT, Control, Item, corner, is_inside, turned
from haedal.view.style import BIG, CENTRE, CLEAR, GOLD, INK, LARGE, NARROW, PLAIN, SCALES, SURFACE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.view.font import Font
    from haedal.view.items import Action, Box
    from haedal.view.sprites import Sprites

GAP = 4  # between neighbours, and around the page
LEADING = 18  # of CLEAR
_DESCENDERS = ("y", "p", "g", ",", "j", "q", ";")
_SAME_UPSIDE_DOWN = "+-−×01689".encode()  # as bytes, since CircuitPython's `strip` cuts into letters
_SMALLER = bytes((PLAIN, PLAIN, CLEAR, BIG, LARGE, NARROW, PLAIN))  # by size


class Page:
    """A screen lays it out upright, in `width` by `height`. Items and controls are kept as displayed."""

    top = ""  # the control that Up leads to, on a page that faces several ways and so has no rows

    def __init__(self, fonts: Sequence[Font], sprites: Sprites, size: tuple[int, int]) -> None:
        self._fonts, self.sprites = fonts, sprites
        self.size = size  # of the display
        self.items: list[Item] = []
        self.controls: list[Control] = []  # in the order that `next` visits them
        self.footed = 0  # how many of those lie at the foot, and so stay last
        self.likely = ""  # the control that has the focus until it is moved
        self.clipped: list[str] = []  # text that did not fit; the tests allow none
        self.turn_to(0)

    def turn_to(self, seat: int) -> None:
        """Makes the whole page face a seat. For seats at the sides it is taller than wide."""
        self.facing = seat
        _, _, self.width, self.height = turned(seat, 0, 0, 0, 0, *self.size)
        self.is_narrow = self.width < self.height
        self.room = (GAP, GAP, self.width - 2 * GAP, self.height - 2 * GAP)  # what no widget has taken
        self.face()

    def face(self, seat: int = 0, box: Box = (0, 0, 0, 0)) -> None:
        """Turns what is drawn next by that many seats, and measures it from their top left of the box."""
        x, y = corner(self.facing, 0, 0, *self.size)
        self._seat = (self.facing + seat) % 4
        self._x, self._y = corner(self._seat, *turned(self.facing, x, y, *box))

    def take(self, height: int) -> Box:
        """A band from the top of the room that is left or, for a negative height, from its foot."""
        x, y, width, left = self.room
        self.room = (x, y + height + GAP if height > 0 else y, width, left - abs(height) - GAP)
        return x, y if height > 0 else y + left + height, width, abs(height)

    def control_at(self, x: int, y: int) -> Control | None:
        """Under a point of the display."""
        for control in self.controls:
            if is_inside(control.box, x, y):
                return control
        return None

    def add(
        self,
        kind: int,
        x: int,
        y: int,
        width: int,
        height: int,
        what: Any,
        colour: int,
        size: int,
        pitch: int = 0,
    ) -> None:
        seat = self._seat
        x, y, width, height = turned(seat, self._x, self._y, x, y, width, height)
        self.items.append(Item(kind, x, y, width, height, what, colour, size, kind != FILL and seat, pitch))

    def measure(self, text: str, size: int = CLEAR) -> int:
        return self._fonts[size].width(text) * SCALES[size]

    def tall(self, size: int, text: str = "") -> int:
        """The rows below the baseline count only where they are used."""
        rows = self._fonts[size].height
        for letter in _DESCENDERS if text else ():
            if letter in text:
                return (rows + DESCENT) * SCALES[size]
        return rows * SCALES[size]

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: int = WHITE,
        size: int = PLAIN,
        align: int = CENTRE,
        room: int = 0,
    ) -> int:
        """One line with its top at y, in a smaller size if it must be. Returns its width."""
        if not text:
            return 0
        room, width = room or self.width - 2 * GAP, self.measure(text, size)
        while width > room and size:
            y += (self.tall(size) - self.tall(_SMALLER[size])) // 2
            size = _SMALLER[size]
            width = self.measure(text, size)
        if width > room:
            self.clipped.append(text)
            while width > room and len(text) > 1:
                text = text[:-2] + "…"
                width = self.measure(text, size)
        self.add(TEXT, x - width * align // 2, y, width, self.tall(size, text), text, colour, size)
        return width

    def figure(self, text: str, box: Box, colour: int, size: int = BIG, align: int = CENTRE) -> int:
        """A number that is underlined if it could be misread from across the table. Returns its width."""
        x, y, room, height = box
        tall, scale = self.tall(size), SCALES[size]
        x, y = x + room * align // 2, y + (height - tall) // 2
        width = self.text(text, x, y, colour, size, align, room)
        if ("6" in text or "9" in text) and not text.encode().strip(_SAME_UPSIDE_DOWN):
            self.fill(x - width * align // 2, y + tall + 2, width - scale, 2, colour)
        return width

    def wrap(self, text: str, room: int, size: int = CLEAR) -> list[str]:
        width, room = self._fonts[size].width, room // SCALES[size]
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

    def write(self, text: str, box: Box, colour: int = WHITE, size: int = CLEAR, align: int = CENTRE) -> None:
        """Wrapped, and centred from top to bottom, in a smaller size if it must be."""
        x, y, width, height = box
        lines, tall = self.wrap(text, width, size), self.tall(size)
        least = tall + DESCENT * SCALES[size]
        most = max(1, (height - tall) // least + 1)
        if len(lines) > most:
            if size:
                joins = size == NARROW or most == 1  # a break goes before the letters shrink
                self.write(text.replace("\n", " ", joins), box, colour, _SMALLER[size], align)
                return
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        breaks = len(lines) - 1
        pitch = breaks and min(least + 2, (height - tall) // breaks)
        y += (height - tall - pitch * breaks) // 2
        for line in lines:
            self.text(line, x + width * align // 2, y, colour, size, align, width)
            y += pitch

    def flow(self, text: str, colour: int = WHITE, size: int = CLEAR) -> None:
        """Wrapped, at the top of the room."""
        if text:
            height = len(self.wrap(text, self.room[2], size)) * (self.tall(size, "y") + 2)
            self.write(text, self.take(height), colour, size)

    def sprite(self, name: str, x: int, y: int, scale: int = 1, repeat: int = 1) -> int:
        """A picture with its top left at (x, y), or a row of them. Returns the width of one, unscaled."""
        width, height = self.sprites.size(name)
        if repeat > 0:
            self.add(SPRITE, x, y, width * scale * repeat, height * scale, name, 0, scale, repeat)
        return width

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.add(FILL, x, y, width, height, None, colour, 0)

    def surface(self, box: Box, colour: int = SURFACE) -> None:
        x, y, width, height = box
        self.add(FILL, x, y, width, height, None, colour, ROUNDED if width > 4 < height else 0)

    def control(self, name: str, box: Box, action: Action, first: int | None = None) -> None:
        """The items from `first` on are its surface and its label. With none, the focus is a ring."""
        x, y, width, height = box
        end, box = len(self.items), turned(self._seat, self._x, self._y, x, y, width, height)
        control = Control(name, box, action, end if first is None else first, end)
        self.controls.insert(len(self.controls) - self.footed, control)

    def button(
        self, name: str, box: Box, label: str, action: Action, colour: int = WHITE, size: int = CLEAR
    ) -> None:
        x, y, width, height = box
        first = len(self.items)
        self.surface(box)
        self.write(label, (x + 3, y + 3, width - 6, height - 6), colour, size)
        self.control(name, box, action, first)

    def with_focus(self, focus: str) -> list[Item]:
        """Everything to paint, the lowest first. Where nothing is likely, no button turns gold."""
        items = list(self.items)
        for name, (x, y, width, height), _, first, end in self.controls:
            if name != focus:
                continue
            if self.likely and first < end:
                for at in range(first, end):
                    items[at] = Item(*(items[at][:6] + (INK if at > first else GOLD,) + items[at][7:]))
            else:
                for side in (0, 1):
                    along = (x + 2, y + (height - 2) * side, width - 4, 2)
                    for box in (along, (x + (width - 2) * side, y + 2, 2, height - 4)):
                        items.append(Item(*((FILL,) + box + (None, GOLD, 0, 0, 0))))
        return items
