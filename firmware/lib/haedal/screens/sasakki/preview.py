"""A deal's points and the reason for them."""

from __future__ import annotations

from haedal.games.sasakki.entries import game_of
from haedal.rules.sasakki import scoring
from haedal.text import signed
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, BOLD, GOLD, GREY, LEFT, RED, RED_INK, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.app import App
    from haedal.rules.events import Result
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

_SUM_ROOM = 86


class Preview(Playing):
    def __init__(
        self, app: App, result: Result, before: Sequence[int], choices: list[Choice] | None = None
    ) -> None:
        """With no choices, the points count already."""
        super().__init__(app)
        self._result, self._before = result, list(before)
        self._choices = (
            [self.choice("change", self.back)] + choices
            if choices
            else [self.choice("undo", self.undo), self.choice("continue", self.back)]
        )

    def draw(self, page: Page) -> None:
        text, result, game = self.text, self._result, game_of(self.match)
        points, reds = game.points_for(result), result[4:6]
        stake = scoring.stake(result, game.rules["pig-stake"])
        self.title(page, text("score." + scoring.outcome(result), name=self.names[reds[0]]), GOLD)
        sums = (
            text("score.times-" + str(result[6]), count=stake, total=stake * result[6])
            if stake
            else text("score.draw")
        )
        page.text(sums, MIDDLE, 24, GREY)
        for place, seat in enumerate(result[:4]):
            y, before = 52 + 38 * place, self._before[seat]
            page.text(str(place + 1), 11, y, GREY, BIG)
            x = 32 + page.text(self.names[seat], 26, y, SEAT + seat, BIG, LEFT)
            if reds.count(seat) == 2:
                page.sprite("pig", x, y - 5)
            elif seat in reds:
                page.fill(x, y - 1, 20, 24, WHITE)
                page.text("10", x + 10, y + 5, RED_INK, BOLD)
            page.text(signed(points[seat]), 230, y, RED if points[seat] < 0 else WHITE, BIG, RIGHT)
            after = "→" + signed(before + points[seat])
            both = signed(before) + after
            page.text(both if page.measure(both) <= _SUM_ROOM else after, 318, y + 6, GREY, align=RIGHT)
        self.row(page, self._choices)
        page.likely = self._choices[-1][0]

    def seat(self, seat: int, at: int) -> None:
        """The deal is over: a late press is no claim."""


SCREEN = Preview
