"""Sasakki cards as they are typed and as a record spells them."""

from haedal.rules.sasakki import cards
from host_sim.records.faults import Unreadable, quoted
from host_sim.records.source import tidy, words_of

Cards = tuple[int, ...]

# The first of each is the one that is written.
_MARKS = {
    cards.SPADE: "S♠♤",
    cards.HEART: "H♡♥❤",
    cards.DIAMOND: "D◇♢♦◆",
    cards.CLUB: "C♣♧",
    cards.RED: "R",
    cards.BLACK: "B",
}


def _spellings() -> dict[str, int]:
    known = {}
    for rank, name in [*enumerate(cards.RANKS), (cards.TEN, "T")]:
        known[name] = cards.card(rank)
        for mark, signs in _MARKS.items():
            if mark in cards.SUITS or rank == cards.TEN:
                for sign in signs:
                    known[sign + name] = known[name + sign] = cards.card(rank, mark)
    return {spelling.casefold(): card for spelling, card in known.items()}


_SPELLINGS = _spellings()


def read_card(word: str) -> int:
    card = _SPELLINGS.get(word.casefold())
    if card is None:
        raise Unreadable(
            f"{quoted(word)} is not a card. Write a rank from 3 to A, with any suit joined to it "
            "and a space between cards: 7 Q H7 ♡7 R10 B10."
        )
    return card


def read_cards(text: str) -> Cards:
    found = tuple(read_card(word) for word in words_of(tidy(text)))
    if not found:
        raise Unreadable("No cards are named.")
    return found


def write_cards(played: Cards) -> str:
    return " ".join(
        _MARKS.get(cards.mark_of(one), "")[:1] + cards.RANKS[cards.rank_of(one)] for one in played
    )
