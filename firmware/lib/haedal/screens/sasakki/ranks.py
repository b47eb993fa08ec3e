"""Which rank?"""

from __future__ import annotations

from haedal.games.sasakki.cards import draw_ranks
from haedal.rules.sasakki.cards import RANKS, run_of
from haedal.ui.screen import Screen
from haedal.view.style import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.app import App
    from haedal.rules.sasakki.cards import Cards
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

_TOP = 62
_MIDDLE = 5  # from here the keys reach every rank soonest


class Ranks(Screen):
    turns = True

    def __init__(
        self,
        app: App,
        question: str,
        pick: Callable[[int], None],
        spare: Sequence[Choice] = (),
        dim: Sequence[int] = (),
        hint: str = "",
        footer: Sequence[Choice] = (),
    ) -> None:
        super().__init__(app)
        self._question, self._hint, self._footer = question, hint, list(footer)
        self._pick, self._spare, self._dim = pick, spare, dim

    def draw(self, page: Page) -> None:
        said = (self._question + "\n" + self._hint).strip()
        page.paragraph(said, page.width // 2, 5, page.width - 4, 3, size=CLEAR)
        draw_ranks(page, _TOP, self._pick, self._spare, self._dim)
        self.row(page, [self.back_choice()] + self._footer)
        bright = [name for rank, name in enumerate(RANKS) if rank not in self._dim]
        page.likely = (bright + ["back"])[0] if self._dim else RANKS[_MIDDLE]


def ask_run(app: App, copies: int, done: Callable[[Cards], None], question: str = "") -> None:
    """A straight or a double straight, by its two ends in either order."""
    question = question or app.text("do.straight" if copies == 1 else "ranks.double")

    def ask_other_end(first: int) -> None:
        def finish(last: int) -> None:
            if last != first:
                done(run_of(min(first, last), abs(last - first) + 1, copies))

        hint = app.text("ranks.highest", rank=RANKS[first])
        app.open("sasakki.ranks", question, finish, (), range(first - 1, first + 2), hint)
        app.screen.focus = RANKS[first + 2] if first + 2 < len(RANKS) else ""

    app.open("sasakki.ranks", question, ask_other_end, (), (), app.text("ranks.lowest"))


SCREEN = Ranks
