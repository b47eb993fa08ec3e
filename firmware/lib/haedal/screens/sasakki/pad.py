"""Any cards at all, one at a time."""

from __future__ import annotations

from haedal.rules.sasakki.cards import HAND_SIZE, card
from haedal.screens.sasakki.ranks import draw_ranks
from haedal.text.reasons import cards_text
from haedal.ui.screen import MIDDLE, Screen
from haedal.view.style import BIG, GOLD, GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.app import App
    from haedal.rules.sasakki.cards import Cards
    from haedal.view.page import Page


class Pad(Screen):
    def __init__(self, app: App, question: str, done: Callable[[Cards], None]) -> None:
        super().__init__(app)
        self._question, self._done = question, done
        self._cards: Cards = ()

    def draw(self, page: Page) -> None:
        footer = [self.choice("back", self.app.close)]
        page.text(self._question, MIDDLE, 6)
        if self._cards:
            page.text(cards_text(self._cards), MIDDLE, 28, GOLD, BIG)
            footer.append(self.choice("done", self._done, tuple(sorted(self._cards))))
        else:
            page.text(self.text("ranks.each"), MIDDLE, 34, GREY)
        draw_ranks(page, self._add, [self.choice("erase", self._erase)])
        self.row(page, footer, columns=2)

    def _add(self, rank: int) -> None:
        if len(self._cards) < HAND_SIZE:
            self._cards += (card(rank),)

    def _erase(self) -> None:
        self._cards = self._cards[:-1]


SCREEN = Pad
