"""The form of every event line, and the firmware's event that it stands for.

In a form, a word in small letters is written as it is. A word in capitals is a slot (see grammar.py),
whose value goes to the form's function; with `?` it may be left out, and is then None.
"""

from collections.abc import Callable

from haedal.rules import events
from host_sim.records.faults import Unreadable

Event = tuple[int, ...]
Form = tuple[str, Callable[..., Event]]


def _order(*seats: int) -> tuple[int, ...]:
    for seat in seats:
        if seats.count(seat) > 1:
            raise Unreadable(f"The finishing order names seat {seat + 1} twice.")
    return seats


def _holders(one: int, other: int | None) -> tuple[int, int]:
    return one, one if other is None else other


def _result(a: int, b: int, c: int, d: int, red: int | None = None, other: int | None = None) -> Event:
    return (events.RESULT, *_order(a, b, c, d), *(() if red is None else _holders(red, other)))


def _amend(number: int, *new: int) -> Event:
    """The result that is replaced is left empty: only the replay knows it."""
    return events.amend(number, (), new)


def _amend_deal(
    number: int, a: int, b: int, c: int, d: int, red: int, other: int | None, times: int
) -> Event:
    return _amend(number, *_order(a, b, c, d), *sorted(_holders(red, other)), times)


def _pay(payer: int, payee: int, points: int) -> Event:
    if not points:
        raise Unreadable("A penalty is 1 point or more.")
    return (events.PAY, payer, payee, points)


def _attach(bonus: int) -> Callable[..., Event]:
    def event(
        seat: int, size: int, kind: int | None, target: int, burn: int = 0, burned: int | None = 0
    ) -> Event:
        return (events.ATTACH, seat, size, kind or 0, target, bonus, burn, burned or 0)

    return event


_CORRECTIONS: list[Form] = [("abandon", lambda: (events.ABANDON,)), ("amend NUMBER void", _amend)]

FORMS: dict[str, list[Form]] = {
    "sasakki": [
        ("SEAT play CARDS", lambda seat, cards: (events.PLAY, seat, *cards)),
        ("SEAT pass", lambda seat: (events.PASS, seat)),
        ("SEAT cha CARDS", lambda seat, cards: (events.CHA, seat, *cards)),
        ("SEAT kkori CARDS", lambda seat, cards: (events.KKORI, seat, *cards)),
        ("deal SKY?", lambda sky: (events.DEAL, sky or 0)),
        ("run SEAT SEAT?", lambda runner, other: (events.RUN, *_holders(runner, other))),
        ("stop SEAT", lambda seat: (events.STOP, seat)),
        ("result SEAT SEAT SEAT SEAT", _result),
        ("result SEAT SEAT SEAT SEAT red SEAT SEAT?", _result),
        ("pay SEAT SEAT NUMBER", _pay),
        ("amend NUMBER SEAT SEAT SEAT SEAT red SEAT SEAT? times TIMES", _amend_deal),
        *_CORRECTIONS,
        ("end", lambda: (events.END,)),
    ],
    "horror": [
        ("SEAT sun discard", lambda seat: (events.DISCARD, seat)),
        ("SEAT sun burn NUMBER KIND?", lambda seat, size, kind: (events.BURN, seat, size, kind or 0)),
        ("SEAT moon take", lambda seat: (events.TAKE, seat)),
        ("SEAT moon attach NUMBER KIND? to SEAT", _attach(0)),
        ("SEAT moon attach NUMBER KIND? to SEAT discard", _attach(events.DISCARD)),
        ("SEAT moon attach NUMBER KIND? to SEAT burn NUMBER KIND?", _attach(events.BURN)),
        ("SEAT purge PURGE", lambda seat, what: (events.PURGE, seat, what)),
        ("start SEAT", lambda seat: (events.START, seat)),
        ("result NUMBER NUMBER NUMBER NUMBER", lambda *counts: (events.RESULT, *counts)),
        ("amend NUMBER NUMBER NUMBER NUMBER NUMBER", _amend),
        *_CORRECTIONS,
    ],
    "lives": [("SEAT CHANGE", lambda seat, change: (events.CHANGE, seat, change))],
}
