"""A deal's points and the reason for them."""

from __future__ import annotations

from haedal.games.sasakki.score_card import BUTTONS_Y, draw_score
from haedal.rules import events
from haedal.rules.sasakki import scoring
from haedal.ui.playing import Playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.app import App
    from haedal.rules.events import Result
    from haedal.ui.screen import Choice
    from haedal.view.page import Page


class Preview(Playing):
    def __init__(
        self,
        app: App,
        result: Result,
        before: Sequence[int],
        choices: list[Choice] | None = None,
        declare: Callable[[], None] | None = None,
    ) -> None:
        """With no choices, the points count already. `declare` adds a run or a stop that was forgotten."""
        super().__init__(app)
        self._result, self._before = result, list(before)
        self._declare = declare or self._double
        self._choices = choices or [self.choice("undo", self.undo), self.choice("continue", self.back)]

    def draw(self, page: Page) -> None:
        draw_score(self, page, self._result, self.match.game.rules["pig-stake"], self._before)
        _, _, multiplier = scoring.parts(self._result)
        if multiplier < 4:
            self.row(
                page, [self.choice("add-run" if multiplier == 1 else "add-stop", self._declare)], BUTTONS_Y
            )
        self.row(page, self._choices)
        page.likely, _, _ = self._choices[-1]

    def seat(self, seat: int, at: int) -> None:
        """The deal is over: a late press is no claim."""

    def _double(self) -> None:
        row = self.match.last_row
        assert row
        order, reds, multiplier = scoring.parts(self._result)
        result = order + reds + (2 * multiplier,)
        number = self.match.game.numbered  # type: ignore[attr-defined]
        if self.enter(events.amend(number, self._result, result, events.terms_of(row))):
            self.app.open("sasakki.preview", result, self._before)


SCREEN = Preview
