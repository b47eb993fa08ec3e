"""Every count on the table, to check against the cards."""

from __future__ import annotations

from haedal.screens.base import MIDDLE
from haedal.screens.horror.words import set_name
from haedal.screens.playing import Playing
from haedal.view.style import BOLD, GREY, LEFT, SEAT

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
            y = 27 + 44 * seat
            page.text(name, 2, y, SEAT + seat, BOLD, LEFT)
            page.text(
                text("horror.hand", count=table.hands[seat] + drawn * (seat == table.turn)),
                2,
                y + 14,
                GREY,
                align=LEFT,
            )
            page.sprite("day", 2, y + 27, 1, table.suns[seat])
            sets = table.sets[seat]
            listed = [set_name(text, *one) if len(sets) <= 4 else str(one[0]) for one in sets]
            page.paragraph(", ".join(listed) or text("horror.no-sets"), 80, y + 2, 238, 2, align=LEFT)
        self.row(page, [self.back_choice()])


SCREEN = Sets
