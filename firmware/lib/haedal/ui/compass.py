"""The players' names as buttons, lying where the players sit."""

from __future__ import annotations

from haedal.hardware import SEAT_KEYS
from haedal.view.style import BIG, CLEAR, DIM, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.view.page import Page

_HEIGHT = 47


def compass(
    page: Page,
    names: Sequence[str],
    offered: Sequence[int],
    pick: Callable[[int], None],
    marks: Sequence[str] = (),
) -> None:
    """A seat that is not offered is dim, or shows its mark."""
    width, top = min(128, page.width // 2 - 2), page.height // 2 - 74
    for seat, name in enumerate(names):
        side = (seat - page.facing) % 4
        x = (page.width - width) * (1, 0, 1, 2)[side] // 2
        y = top + 53 * (2, 1, 0, 1)[side]
        if seat in offered:
            page.button(SEAT_KEYS[seat], (x, y, width, _HEIGHT), name, (pick, seat), SEAT + seat, BIG)
        elif marks and marks[seat]:
            page.text(marks[seat], x + width // 2, y + 2, size=BIG, room=width)
            page.text(name, x + width // 2, y + 30, SEAT + seat, CLEAR)
        else:
            page.text(name, x + width // 2, y + 12, DIM, BIG, room=width)
