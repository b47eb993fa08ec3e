"""The battery's level."""

from __future__ import annotations

from haedal.hardware import LOW_BATTERY
from haedal.view.style import BLACK, GREY, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page

WIDTH = 36  # of the cell, and of "100%"
HEIGHT = 12
_INSIDE = 20


def draw_battery(page: Page, percent: int, x: int, y: int, is_stacked: bool) -> None:
    """The cell's room has its top left at (x, y). The figure goes under it, or to its left."""
    left, is_low = x + (WIDTH - _INSIDE - 6) // 2, percent <= LOW_BATTERY
    page.fill(left, y, _INSIDE + 4, HEIGHT, RED if is_low else GREY)
    page.fill(left + _INSIDE + 4, y + 4, 2, 4, RED if is_low else GREY)
    page.fill(left + 1, y + 1, _INSIDE + 2, HEIGHT - 2, BLACK)
    if percent:
        page.fill(left + 2, y + 2, max(1, percent * _INSIDE // 100), HEIGHT - 4, RED if is_low else WHITE)
    x, y = (x, y + HEIGHT + 4) if is_stacked else (x - WIDTH + 4, y + 1)
    page.text(str(percent) + "%", x + WIDTH // 2, y, GREY)
