"""The plain statements' cards and moves, as the firmware's events."""

from haedal.rules import events
from haedal.rules.horror.table import PURGES, SPIRITS
from haedal.rules.sasakki import cards

_SUITS = {"S": cards.SPADE, "H": cards.HEART, "D": cards.DIAMOND, "C": cards.CLUB}
_SASAKKI = {
    "play": events.PLAY,
    "cha": events.CHA,
    "kkori": events.KKORI,
    "pass": events.PASS,
    "stop": events.STOP,
}
_HORROR = {"discard": events.DISCARD, "burn": events.BURN, "take": events.TAKE}


def firmware_cards(plain, suits_named=False):
    """Without suits, only a ten's colour is given, as on the device."""
    made = []
    for suit, letter in plain:
        rank = cards.RANKS.index("10" if letter == "T" else letter)
        colour = cards.PLAIN if letter != "T" else cards.RED if suit in "HD" else cards.BLACK
        made.append(cards.card(rank, _SUITS[suit] if suits_named else colour))
    return tuple(made)


def sasakki_event(move, suits_named=False):
    how, seat, what = move
    if how == "result":
        return (events.RESULT, *[one - 1 for one in (*seat, *what)])
    if how == "run":
        return (events.RUN, seat - 1, what - 1)
    return (_SASAKKI[how], seat - 1, *firmware_cards(what, suits_named))


def horror_event(seat, move):
    match move:
        case ("recount", hands):
            return (events.RECOUNT, *hands)
        case ("purge", what):
            return (events.PURGE, seat - 1, PURGES.index(what))
        case ("attach", size, kind, target, choice):
            bonus = (_HORROR[choice[0]], *_set(*choice[1:])) if choice else (0, 0, 0)
            return (events.ATTACH, seat - 1, *_set(size, kind), target - 1, *bonus)
        case ("burn", size, kind):
            return (events.BURN, seat - 1, *_set(size, kind))
    return (_HORROR[move[0]], seat - 1)


def _set(size=0, kind=None):
    return size, SPIRITS.index(kind or "")


def agrees(refusal, faults):
    """The firmware gives one reason; the plain statement gives all that hold."""
    return refusal.reason in faults if refusal else not faults
