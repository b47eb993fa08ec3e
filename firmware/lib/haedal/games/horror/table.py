"""What every view of the Horror Card table shares: flames on the plates, and the device's die."""

from __future__ import annotations

from haedal.rules import die
from haedal.ui.table import Table
from haedal.view.style import GOLD, GREY, LEFT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.horror.game import Horror
    from haedal.view.page import Page

_ROLLS = 20  # in a game
_FIRST_KEY = 10
_MOST_FLAMES_DRAWN = 10


class HorrorTable(Table):
    @property
    def game(self) -> Horror:
        return self.match.game  # type: ignore[return-value]

    def face_of(self, roll: int) -> int:
        """A game's rolls are all cast and stored at its first, so undo can never bring a fresh one."""
        key = _FIRST_KEY + self.game.closed + 1000 * (roll // _ROLLS)
        faces = self.match.recall(key)
        if faces is None:
            faces = die.roll_many(_ROLLS, self.app.board.random_byte)
            self.match.remember(key, faces)
        return faces >> roll % _ROLLS & 1

    def draw_plate(self, page: Page, seat: int, after_name: int) -> None:
        game = self.game
        flames, at_start = game.totals[seat], game.rules["flames"]
        if at_start <= _MOST_FLAMES_DRAWN:
            page.sprite("flame", 4, 20, 1, flames)
            page.sprite("ember", 4 + 7 * flames, 20, 1, at_start - flames)
        else:
            page.sprite("flame" if flames else "ember", 4, 20)
            page.text("×" + str(flames), 14, 20, align=LEFT)
        if seat in game.at_risk:
            page.text(self.text("horror.at-risk"), 78, 20, RED, align=LEFT, room=50)
        table = game.table
        if table is None:
            self.plate_number(page, str(flames), 34, GOLD)
            return
        drawn = seat == table.turn and table.face is not None
        hand = table.drawn_hand if drawn else table.hands[seat]
        page.text(
            self.text("horror.hand", count=hand), after_name, 4, GREY, align=LEFT, room=128 - after_name
        )
        self.plate_number(page, str(hand + table.attached(seat)), 34)
        if seat == table.turn:
            self.mark_turn(page, seat)
