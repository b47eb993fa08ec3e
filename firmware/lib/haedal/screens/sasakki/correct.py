"""Scores an earlier deal anew."""

from __future__ import annotations

from haedal.games.sasakki.entries import game_of
from haedal.games.sasakki.placing import Placing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.app import App
    from haedal.rules.events import Result
    from haedal.ui.screen import Choice


class Correct(Placing):
    def __init__(self, app: App, old: Result, done: Callable[[Result], None]) -> None:
        super().__init__(app)
        self._old, self._done = old, done

    def finish(self, order: tuple[int, ...], reds: tuple[int, ...]) -> None:
        self._preview(order + (min(reds), max(reds), self._old[6] if self._old else 1))

    def _preview(self, result: Result) -> None:
        game = game_of(self.match)
        old_points = game.points_for(self._old) if self._old else [0] * 4
        without = [total - points for total, points in zip(game.totals, old_points)]
        times = result[6] * 2 % 7  # 1, 2, 4, 1
        stakes: Choice = ("times", self.text("do.times", count=times), (self._preview, result[:6] + (times,)))
        self.app.back_to(self)
        self.app.open("sasakki.preview", result, without, [stakes, self.choice("amend", self._done, result)])


SCREEN = Correct
