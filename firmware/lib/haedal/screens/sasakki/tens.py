"""Asks the colour of tens."""

from __future__ import annotations

from haedal.rules.sasakki.cards import plain_tens, red_tens
from haedal.rules.sasakki.combinations import colourings
from haedal.ui.screen import Screen
from haedal.view.style import DIM, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.app import App
    from haedal.rules.sasakki.cards import Cards
    from haedal.view.page import Page


class Tens(Screen):
    def __init__(self, app: App, cards: Cards, done: Callable[[Cards], None]) -> None:
        super().__init__(app)
        self._cards, self._done = cards, done

    def draw(self, page: Page) -> None:
        tens, options = plain_tens(self._cards), colourings(self._cards)
        self.title(page, self.text("tens.question", count=tens))
        pitch = 324 // len(options)
        for index, cards in enumerate(options):
            reds, x = red_tens(cards), index * pitch
            middle = x + pitch // 2 - 2
            page.control("red" + str(reds), (x, 50, pitch - 4, 130), (self._done, cards), DIM)
            # Black suits need a white ground.
            left = middle - 17 * tens
            page.fill(left, 84, 34 * tens, 36, WHITE)
            for place, suit in enumerate(("heart", "diamond")[:reds] + ("spade", "club")[: tens - reds]):
                page.sprite(suit, left + 4 + 34 * place, 90, 2)
            page.text(self.text(f"tens.{reds}-of-{tens}"), middle, 140, room=pitch - 8)
        self.row(page, [self.back_choice()])


SCREEN = Tens
