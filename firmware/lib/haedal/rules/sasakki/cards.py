"""A card is one small integer: its rank, and as much of its suit as the table has said."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Cards = tuple[int, ...]

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
FOUR = 1
TEN = 7
ACE = 11
HAND_SIZE = 12

# Marks. Stored in flash as part of each card.
PLAIN = 0
SPADE = 1
CLUB = 2
BLACK = 3
HEART = 4
DIAMOND = 5
RED = 6
SUITS = (SPADE, CLUB, HEART, DIAMOND)


def card(rank: int, mark: int = PLAIN) -> int:
    return rank << 3 | mark


def rank_of(card: int) -> int:
    return card >> 3


def mark_of(card: int) -> int:
    return card & 7


def red_tens(cards: Cards) -> int:
    return cards.count(card(TEN, RED)) + cards.count(card(TEN, HEART)) + cards.count(card(TEN, DIAMOND))


def plain_tens(cards: Cards) -> int:
    """How many tens have no colour yet."""
    return cards.count(card(TEN))


def colour_tens(cards: Cards, red: int) -> Cards:
    """Makes `red` of the plain tens red, and the others black."""
    coloured = []
    for one in cards:
        if one == card(TEN):
            one |= RED if red > 0 else BLACK
            red -= 1
        coloured.append(one)
    return tuple(coloured)


def run_of(low: int, length: int = 1, copies: int = 1) -> Cards:
    """Plain cards: `copies` each of `length` ranks in a row."""
    return tuple([card(low + index // copies) for index in range(length * copies)])
