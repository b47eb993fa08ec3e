"""Which player? The names lie where the players sit."""

from __future__ import annotations

from haedal.screens.base import MIDDLE, Screen
from haedal.view.style import BIG, DIM, GREY, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.app import App
    from haedal.screens.base import Choice
    from haedal.view.page import Page

_CORNERS = ((96, 152), (2, 99), (96, 46), (190, 99))


def compass(
    page: Page,
    names: Sequence[str],
    offered: Sequence[int],
    pick: Callable[[int], None],
    marks: Sequence[str] = (),
) -> None:
    """A seat that is not offered is dim, or shows its mark."""
    for seat, name in enumerate(names):
        x, y = _CORNERS[seat]
        if seat in offered:
            page.button("seat" + str(seat + 1), (x, y, 128, 47), name, (pick, seat), SEAT + seat, BIG)
        elif marks and marks[seat]:
            page.text(marks[seat], x + 64, y + 4, size=BIG)
            page.text(name, x + 64, y + 32, SEAT + seat)
        else:
            page.text(name, x + 64, y + 12, DIM, BIG)


class PickSeat(Screen):
    def __init__(
        self,
        app: App,
        question: str,
        offered: Sequence[int],
        pick: Callable[[int], None],
        other: Choice | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(app)
        self._question, self._offered, self._pick, self._other, self._hint = (
            question,
            offered,
            pick,
            other,
            hint,
        )

    def draw(self, page: Page) -> None:
        self.title(page, self._question)
        page.text(self._hint, MIDDLE, 25, GREY)
        compass(page, self.app.names(self.app.match.names), self._offered, self._pick)
        self.row(page, [self.back_choice()] + ([self._other] if self._other else []))

    def seat(self, seat: int, at: int) -> None:
        if self is not self.app.screen:
            super().seat(seat, at)
        elif seat in self._offered:
            self.seat_tone(seat)
            self._pick(seat)


SCREEN = PickSeat
