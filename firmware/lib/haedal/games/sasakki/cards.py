"""Draws cards. Only a ten shows a suit, since the device is told no other."""

from __future__ import annotations

from haedal.rules.sasakki.cards import BLACK, RANKS, RED, mark_of, rank_of
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, BOLD, GREY, INK, RED_INK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import Refusal
    from haedal.rules.sasakki.cards import Cards
    from haedal.view.page import Page

HEIGHT = 44
_PITCH = 35
_MOST_APART = 4
_MOST_FANNED = 8
_WIDE = _MOST_APART * _PITCH
_SUITS = {RED: ("heart", "diamond"), BLACK: ("spade", "club")}


def width_of(cards: Cards) -> int:
    return min(len(cards), _MOST_APART) * _PITCH - 3


def draw_cards(page: Page, cards: Cards, x: int, y: int) -> None:
    """More than four are fanned, and more than eight share one wide card."""
    if len(cards) > _MOST_APART:
        _blank(page, x, y, _WIDE - 3)
        ranks, pitch = [RANKS[rank_of(card)] for card in cards], (_WIDE - 3) // len(cards)
        if len(cards) > _MOST_FANNED:
            page.paragraph(" ".join(ranks), x + _WIDE // 2 - 1, y + 1, _WIDE - 9, 3, INK)
            return
        page.cells(ranks, x + 1, y + 16, pitch, INK)
        for index in range(1, len(cards)):
            page.fill(x + index * pitch, y, 1, HEIGHT, INK)
        return
    for index, card in enumerate(cards):
        left, rank, suits = x + index * _PITCH, RANKS[rank_of(card)], _SUITS.get(mark_of(card))
        _blank(page, left, y, _PITCH - 3)
        page.text(rank, left + 17, y + (4 if suits else 11), RED_INK if mark_of(card) == RED else INK, BIG)
        if suits:
            page.sprite(suits[cards[:index].count(card) % 2], left + 10, y + 29)


def _blank(page: Page, x: int, y: int, width: int) -> None:
    page.fill(x + 1, y, width - 2, HEIGHT, WHITE)
    for edge in (x, x + width - 1):
        page.fill(edge, y + 1, 1, HEIGHT - 2, WHITE)


def draw_answer(page: Page, top: Cards, cards: Cards, y: int) -> None:
    """The play on the table, an arrow, and what answers it."""
    left = MIDDLE - (width_of(top) + 34 + width_of(cards)) // 2
    draw_cards(page, top, left, y)
    left += width_of(top)
    page.text("→", left + 17, y + 16, GREY, BOLD)
    draw_cards(page, cards, left + 34, y)


def draw_refusal(page: Page, refusal: Refusal, y: int) -> bool:
    facts = refusal.facts
    answers = "cards" in facts and "top" in facts and refusal.reason != "impossible-cards"
    if answers:
        draw_answer(page, facts["top"], facts["cards"], y)
    return answers
