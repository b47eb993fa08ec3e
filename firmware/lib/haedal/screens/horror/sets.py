"""Every count on the table, to check against the cards."""

from __future__ import annotations

from haedal.games.horror.words import set_name
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import BOLD, DIM, GREY, LEFT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.view.page import Page


class Sets(Playing):
    def draw(self, page: Page) -> None:
        game: Any = self.match.game
        text, table = self.text, game.table
        drawn = 0 if table.face is None else table.drawn_hand - table.hands[table.turn]
        page.text(
            text("horror.piles", hell=table.hell, graveyard=table.graveyard - drawn), MIDDLE, 6, size=BOLD
        )
        for seat, name in enumerate(self.names):
            y, hand = 24 + 45 * seat, table.hands[seat] + drawn * (seat == table.turn)
            page.fill(0, y, 320, 1, DIM)
            page.text(name, 2, y + 9, SEAT + seat, BOLD, LEFT)
            page.text(text("horror.hand", count=hand), 2, y + 25, GREY, align=LEFT)
            page.sprite("day", 318 - 14 * table.suns[seat], y + 16, 1, table.suns[seat])
            sets = table.sets[seat]
            listed = [set_name(text, *one) if len(sets) <= 2 else str(one[0]) for one in sets]
            page.paragraph(
                ", ".join(listed) or text("horror.no-sets"), 72, y + 9, 172, 2, WHITE if sets else GREY, LEFT
            )
        self.row(page, [self.back_choice()])


SCREEN = Sets
