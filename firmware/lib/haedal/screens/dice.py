"""Dice for any game: sun or moon, a d6, and lots for the first player."""

from __future__ import annotations

from haedal import sound
from haedal.rules import die
from haedal.ui.screen import MIDDLE, Screen
from haedal.ui.tumble import FACES, tumble, tumbling
from haedal.view.style import BIG, GOLD, GREY, HUGE, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page

_DICE = (("sun-moon", 2), ("d6", 6), ("lots", 4))


class Dice(Screen):
    def draw(self, page: Page) -> None:
        app, text = self.app, self.text
        kind, face = app.store.get("die", (0, -1))
        if face < 0:
            page.sprite("tumble2", 112, 12, 3)
            page.text(text("dice.hint"), MIDDLE, 124, GREY)
        elif kind == 2:
            seat = (face - app.frame) % 4
            page.text(app.names(app.store.get("names", ("",) * 4))[seat], MIDDLE, 40, SEAT + seat, HUGE)
            page.text("" if app.frame else text("dice.first"), MIDDLE, 116, GOLD, BIG)
        elif kind == 1:
            page.sprite("pips" + str((face + 5 * app.frame) % 6 + 1), 112, 12, 3)
            page.text("" if app.frame else str(face + 1), MIDDLE, 118, GOLD, BIG)
        else:
            page.sprite(tumbling(app) or FACES[face], 112, 12, 3)
            page.text("" if app.frame else text("do." + FACES[face]), MIDDLE, 118, GOLD, BIG)
        self.row(
            page, [self.choice(name, self._roll, index) for index, (name, _) in enumerate(_DICE)], 150, 50
        )
        self.row(page, [self.back_choice()])
        page.likely = _DICE[kind][0]

    def seat(self, seat: int, at: int) -> None:
        self.app.respond(sound.CLICK)
        self._roll(self.app.store.get("die", (0,))[0])

    def _roll(self, kind: int) -> None:
        self.app.store.put("die", (kind, die.roll(_DICE[kind][1], self.app.board.random_byte)))
        tumble(self.app)


SCREEN = Dice
