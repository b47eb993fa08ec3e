"""The kinds of event. An event is a tuple of integers: its kind, then the facts named here.

These numbers are stored in flash, so they never change.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Event = tuple[int, ...]
    Result = tuple[int, ...]

# Any game that is played in deals or games
RESULT = 1  # Sasakki: four seats in finishing order [, the two red tens' seats]. Horror: four counts
ABANDON = 2
AMEND = 3  # see amend()

# Sasakki
DEAL = 4  # sky: 0 not said, 1 day, 2 night
RUN = 5  # runner, the other red ten's seat (the runner again if they hold both)
STOP = 6  # seat
PLAY = 7  # seat, cards...
PASS = 8  # seat
CHA = 9  # seat, cards...
KKORI = 10  # seat, cards...
PAY = 11  # payer, payee, points
END = 12
BEGIN = 13  # seat: pressed their button to begin the turn
CLAIM = 14  # seat, CHA or KKORI: a claim that stood while keeping score

# Horror Card 6
START = 15  # first seat
ROLL = 16  # face: rolled, and not yet acted on
DISCARD = 17  # seat
BURN = 18  # seat, the set's size, its spirit
TAKE = 19  # seat
ATTACH = 20  # seat, cards, spirit, target, bonus (0, DISCARD or BURN), the burned set's size, its spirit
PURGE = 21  # seat, what

# Lives
CHANGE = 22  # seat, gain or loss


def amend(number: int, old: Result, new: Result) -> Event:
    """Replaces result `number`; an empty result is a struck one.

    The event carries the result that it replaces, so that the rules need not remember every deal.
    """
    return (AMEND, number, len(old)) + old + new


def amended(event: Event) -> tuple[int, Result, Result]:
    """The arguments that `amend` was given."""
    split = 3 + event[2]
    return event[1], event[3:split], event[split:]
