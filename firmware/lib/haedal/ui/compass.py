"""The players' names as buttons, lying where the players sit."""

from __future__ import annotations

from haedal.view.style import BIG, DIM, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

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
