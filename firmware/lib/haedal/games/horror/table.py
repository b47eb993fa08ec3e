"""What every view of the Horror Card table shares: flames on the plates, and the device's die."""

from __future__ import annotations

from haedal.ui.table import ASIDE_X, ASIDE_Y, Table
from haedal.view.style import GREY, LEFT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.horror.game import Horror
    from haedal.view.page import Page


class HorrorTable(Table):
    @property
    def game(self) -> Horror:
        return self.match.game  # type: ignore[return-value]

    def _hand(self, seat: int) -> int:
        table = self.game.table
        assert table
        return table.drawn_hand if seat == table.turn and table.face is not None else table.hands[seat]

    def total(self, seat: int) -> str:
        table = self.game.table
        return str(self._hand(seat) + table.attached(seat) if table else self.game.totals[seat])

    def draw_aside(self, page: Page, seat: int, room: int) -> int:
        game = self.game
        page.sprite("flame" if game.totals[seat] else "ember", ASIDE_X, ASIDE_Y)
        used = 10 + page.text("×" + str(game.totals[seat]), ASIDE_X + 10, ASIDE_Y, align=LEFT)
        if game.table:
            said, colour = self.text("horror.hand", count=self._hand(seat)), GREY
        else:
            said, colour = self.text("horror.at-risk") if seat in game.at_risk else "", RED
        return used + 6 + page.text(said, ASIDE_X + used + 6, ASIDE_Y, colour, align=LEFT)

    def is_marked(self, seat: int) -> bool:
        return self.game.table is not None and seat == self.game.table.turn
