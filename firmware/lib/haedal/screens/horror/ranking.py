"""A game's places, and the candles that they put out."""

from __future__ import annotations

from haedal import sound
from haedal.rules import sheet
from haedal.rules.game import SEATS
from haedal.rules.horror.game import places
from haedal.text import signed
from haedal.ui.playing import Playing
from haedal.view.style import BIG, CLEAR, GOLD, LEFT, RED, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.app import App
    from haedal.view.page import Page

_MOST_CANDLES = 10


class Ranking(Playing):
    def __init__(self, app: App, before: Sequence[int]) -> None:
        super().__init__(app)
        self._before = before
        assert self.match.last_row
        self._counts = sheet.result_of(self.match.last_row)

    def opened(self) -> None:
        self.app.sound.play(sound.HAUNTING)
        self.app.animate(3, 400)

    def draw(self, page: Page) -> None:
        game: Any = self.match.game
        text, place_of = self.text, places(self._counts)
        self.title(page, text("horror.ranked", number=game.counted), GOLD)
        for line, (place, seat) in enumerate(sorted([(place_of[seat], seat) for seat in SEATS])):
            y, before, flames = 32 + 43 * line, self._before[seat], game.totals[seat]
            page.text(str(place), 8, y + 4, size=BIG)
            page.text(self.names[seat], 24, y, SEAT + seat, CLEAR, LEFT)
            page.text(text("horror.spirits", count=self._counts[seat]), 24, y + 18, WHITE, CLEAR, LEFT, 84)
            # The candles go out one at a time, from the right.
            lit = min(before, flames + self.app.frame)
            hidden = max(0, before - _MOST_CANDLES)
            page.sprite("candle", 110, y + 2, 1, lit - hidden)
            page.sprite("snuffed", 110 + 12 * (lit - hidden), y + 2, 1, before - lit)
            if before > flames:
                page.text(signed(flames - before), 258, y + 8, RED, CLEAR, RIGHT)
            page.text(str(flames), 298, y + 4, SEAT + seat, BIG, RIGHT)
            if seat in game.at_risk:
                page.sprite("skull", 300, y + 5, 2)
        self.row(page, [self.choice("undo", self.undo), self.choice("continue", self.back)])
        page.likely = "continue"

    def back(self) -> None:
        self.app.show_match()
        if self.match.game.over:
            self.app.open("horror.ending", True)


SCREEN = Ranking
