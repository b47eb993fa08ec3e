"""The view from above: a plate facing each seat, a button in each corner, and the middle for the game."""

from __future__ import annotations

from haedal.games import Part
from haedal.ui.playing import Playing
from haedal.view.style import BIG, BOLD, DIM, GREY, LEFT, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page

PLATE_WIDTH = 164
PLATE_HEIGHT = 36
MARGIN = 44  # beside the middle's buttons
ROOM = 232  # between the side plates
BUTTONS_Y = 157
BUTTONS_HEIGHT = 41
_ORIGINS = ((78, 204), (36, 38), (242, 36), (284, 202))


class Table(Playing):
    def draw(self, page: Page) -> None:
        self.draw_middle(page)
        self._corner(page, "undo", 0, 204, self.undo if self.match.can_undo else None)
        self._corner(page, "menu", 246, 204, self.app.open, "menu")
        game = self.match.game
        if "help" in Part(game.NAME).PARTS:
            self._corner(page, "help", 246, 0, self.app.open, "help", game.NAME, game.rules)
        if self.match.can_redo:
            self._corner(page, "redo", 0, 0, self.redo)
        for seat, name in enumerate(self.names):
            page.face(seat, *_ORIGINS[seat])
            page.fill(0, PLATE_HEIGHT - 2, PLATE_WIDTH, 2, SEAT + seat)
            self.draw_plate(page, seat, 10 + page.text(name, 4, 4, SEAT + seat, BOLD, LEFT, 62))
            box = page.place(0, 0, PLATE_WIDTH, PLATE_HEIGHT)
            page.control("seat" + str(seat + 1), box, (self._plate_chosen, seat))
        page.face()

    def draw_middle(self, page: Page) -> None:
        raise NotImplementedError

    def draw_plate(self, page: Page, seat: int, after_name: int) -> None:
        raise NotImplementedError

    def plate_number(self, page: Page, number: str, room: int = 64, colour: int = WHITE) -> None:
        page.text(number, PLATE_WIDTH - 3, 7, colour, BIG, RIGHT, room)

    def mark_turn(self, page: Page, seat: int) -> None:
        page.fill(0, 0, PLATE_WIDTH, 2, SEAT + seat)
        for x in (0, PLATE_WIDTH - 2):
            page.fill(x, 2, 2, PLATE_HEIGHT - 4, SEAT + seat)

    def _corner(self, page: Page, name: str, x: int, y: int, *action: object) -> None:
        label = self.text("do." + name)
        if action[0]:
            page.button(name, (x, y, 74, 36), label, action, GREY)
        else:
            page.text(label, x + 37, y + 12, DIM)

    def _plate_chosen(self, seat: int) -> None:
        """A plate does what the seat's button does, so a device without those buttons works too."""
        self.seat(seat, self.app.board.ticks())
