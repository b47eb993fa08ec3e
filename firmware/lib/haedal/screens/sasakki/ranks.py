"""The twelve ranks as a grid, with three cells to spare."""

from __future__ import annotations

from haedal.rules.sasakki.cards import RANKS, run_of
from haedal.ui.screen import MIDDLE, Screen
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.app import App
    from haedal.rules.sasakki.cards import Cards
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

_TOP = 60
_WIDTH = 64
_HEIGHT = 47
SPARE_X = 2 * _WIDTH
SPARE_Y = _TOP + 2 * _HEIGHT


def draw_ranks(
    page: Page, pick: Callable[[int], None], spare: Sequence[Choice], dim: Sequence[int] = (), cells: int = 3
) -> None:
    """A dim rank can still be chosen, to hear why not. Lines divide the cells: frames cost more."""
    for row in range(4):
        page.fill(0, _TOP + row * _HEIGHT, 320, 1, DIM)
    for column in range(1, 5):
        page.fill(column * _WIDTH, _TOP, 1, (3 if column <= 2 else 2) * _HEIGHT, DIM)
    for rank, name in enumerate(RANKS):
        x, y = rank % 5 * _WIDTH, _TOP + rank // 5 * _HEIGHT
        page.control(name, (x, y, _WIDTH, _HEIGHT), (pick, rank))
        page.text(name, x + 33, y + 13, DIM if rank in dim else WHITE, BIG)
    for index, (name, label, action) in enumerate(spare):
        width = cells * _WIDTH // len(spare)
        x = SPARE_X + index * width
        if index:
            page.fill(x, SPARE_Y, 1, _HEIGHT, DIM)
        page.button(name, (x, SPARE_Y, width, _HEIGHT), label, action, GOLD, frame=0)


class Ranks(Screen):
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
        page.text(self._question, MIDDLE, 14 if self._hint else 24, size=BOLD)
        page.text(self._hint, MIDDLE, 36, GREY)
        draw_ranks(page, self._pick, self._spare, self._dim)
        self.row(page, [self.back_choice()] + self._footer)
        page.likely = ([name for rank, name in enumerate(RANKS) if rank not in self._dim] + ["back"])[0]


def ask_run(app: App, copies: int, done: Callable[[Cards], None], question: str = "") -> None:
    """A straight or a double straight, by its two ends in either order."""
    question = question or app.text("do.straight" if copies == 1 else "do.double")

    def ask_other_end(first: int) -> None:
        def finish(last: int) -> None:
            if last != first:
                done(run_of(min(first, last), abs(last - first) + 1, copies))

        hint = app.text("ranks.highest", rank=RANKS[first])
        app.open("sasakki.ranks", question, finish, (), range(first - 1, first + 2), hint)
        app.screen.focus = RANKS[first + 2] if first + 2 < len(RANKS) else ""

    app.open("sasakki.ranks", question, ask_other_end, (), (), app.text("ranks.lowest"))


SCREEN = Ranks
