"""Turns a refusal into one sentence."""

from __future__ import annotations

from haedal.rules.sasakki.cards import BLACK, RANKS, RED, TEN, mark_of, rank_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.game import Refusal
    from haedal.rules.sasakki.cards import Cards
    from haedal.text import Text

_SUIT_SIGNS = ("", "♠", "♣", "", "♥", "♦", "")


def cards_text(cards: Cards, text: Text | None = None) -> str:
    """Cards as people read them. A ten's colour is told only among tens, where it can matter."""
    only_tens = all(rank_of(card) == TEN for card in cards)
    words = []
    for card in cards:
        mark = mark_of(card)
        if only_tens and mark == RED:
            words.append(text("card.red-ten") if text else "R10")
        elif only_tens and mark == BLACK:
            words.append(text("card.black-ten") if text else "B10")
        else:
            words.append(_SUIT_SIGNS[mark] + RANKS[rank_of(card)])
    return " ".join(words)


def explain(text: Text, refusal: Refusal, names: Sequence[str]) -> str:
    facts = {}
    for name, value in refusal.facts.items():
        if name in ("seat", "other"):
            value = names[value]
        elif name in ("cards", "top", "needed"):
            value = cards_text(value, text)
        elif name == "spirit":
            value = text("spirit." + str(value))
        facts[name] = value
    return text("why." + refusal.reason + ("." + refusal.case if refusal.case else ""), **facts)
