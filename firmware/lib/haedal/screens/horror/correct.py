"""Each seat's final spirits: for a game that was not followed, or to rank an earlier one anew."""

from __future__ import annotations

from haedal.rules.horror.table import DECK
from haedal.text import signed
from haedal.ui.playing import Playing
from haedal.view.style import BIG, BOLD, LEFT, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.app import App
    from haedal.rules.events import Result
    from haedal.view.page import Page

_USUAL = 7  # near a typical count, so that few taps are needed
_STEPS = ((-3, 68), (-1, 118), (1, 224), (3, 274))  # and where each button is


class Counts(Playing):
    def __init__(self, app: App, old: Result, done: Callable[[Result], None]) -> None:
        super().__init__(app)
        self._counts, self._done = list(old) or [_USUAL] * 4, done

    def draw(self, page: Page) -> None:
        self.title(page, self.text("horror.counts"))
        for seat, name in enumerate(self.names):
            y = 27 + 44 * seat
            page.text(name, 2, y + 15, SEAT + seat, BOLD, LEFT)
            page.text(str(self._counts[seat]), 195, y + 9, SEAT + seat, BIG)
            for step, x in _STEPS:
                page.button(
                    f"seat{seat + 1}{step:+d}",
                    (x, y, 46, 40),
                    signed(step),
                    (self._add, seat, step),
                    size=BOLD,
                )
        self.row(page, [self.back_choice(), self.choice("rank", self._done, tuple(self._counts))])

    def _add(self, seat: int, step: int) -> None:
        self._counts[seat] = max(0, min(DECK, self._counts[seat] + step))


SCREEN = Counts
