"""Draws a deal's places, red tens and points, with the reason for them."""

from __future__ import annotations

from haedal.rules.sasakki import scoring
from haedal.text import signed
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, CLEAR, GOLD, LEFT, RED, RED_INK, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Result
    from haedal.ui.playing import Playing
    from haedal.view.page import Page

BUTTONS_Y = 164  # below the card, and above the footer
_TOP = 44
_PITCH = 30


def draw_score(screen: Playing, page: Page, result: Result, pig_stake: int, before: Sequence[int]) -> None:
    """`before` is each seat's total without this deal."""
    text, names = screen.text, screen.names
    order, reds, multiplier = scoring.parts(result)
    points, stake = scoring.points(result, pig_stake), scoring.stake(result, pig_stake)
    page.text(text("score." + scoring.outcome(result), name=names[reds[0]]), MIDDLE, 2, GOLD, CLEAR)
    key = "score.times-" + str(multiplier) if stake else "score.draw"
    page.text(text(key, count=stake, total=stake * multiplier), MIDDLE, 22, WHITE, CLEAR)
    for place, seat in enumerate(order):
        y, colour = _TOP + _PITCH * place, SEAT + seat
        page.text(str(place + 1), 6, y + 4, WHITE, CLEAR)
        x = 20 + page.text(names[seat], 16, y, colour, BIG, LEFT, 120)
        for card in range(reds.count(seat)):
            page.fill(x + 22 * card, y - 1, 20, 24, WHITE)
            page.text("10", x + 22 * card + 10, y + 4, RED_INK, CLEAR)
        page.text(signed(points[seat]), 232, y, RED if points[seat] < 0 else WHITE, BIG, RIGHT)
        page.text("→", 246, y + 4, colour, CLEAR)
        page.text(signed(before[seat] + points[seat]), 257, y, colour, BIG, LEFT, 63)
