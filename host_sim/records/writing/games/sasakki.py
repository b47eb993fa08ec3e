"""Sasakki's lines."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.sasakki import cards, scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.rules.events import Event
    from haedal.rules.sasakki.game import Sasakki

OPENERS = (events.DEAL,)

_SIGNS = {
    cards.SPADE: "S",
    cards.HEART: "H",
    cards.DIAMOND: "D",
    cards.CLUB: "C",
    cards.RED: "R",
    cards.BLACK: "B",
}
_CALLS = {events.CHA: "cha", events.KKORI: "kkori"}
_OUTCOMES = {
    events.STOOD: "",
    events.LATE: ", too late",
    events.FALSE: ", falsely",
    events.OVERRULED: ", and is overruled",
}


def line(event: Event) -> str:
    kind, *facts = event
    if kind == events.AMEND:
        number, _, new = events.amended(event)
        if not new:
            return f"amend {number} void"
        places, holders, times = scoring.parts(new)
        return f"amend {number} {_seats(places)} red {_seats(holders)} times {times}"
    if kind not in _LINES:
        raise ValueError(f"a record has no line for the event {event}")
    return _LINES[kind](*facts)


def remarks(game: Sasakki, people: Sequence[str]) -> list[str]:
    counts = zip(people, *[game.tallies[name] for name in ("chas", "kkoris", "late", "false")])
    return [
        f"calls by {name}: {chas + kkoris} stood, {late} late, {false} false"
        for name, chas, kkoris, late, false in counts
        if chas or kkoris or late or false
    ]


def _seats(seats: Sequence[int]) -> str:
    """A seat that holds both red tens is named once."""
    return " ".join([str(seat + 1) for place, seat in enumerate(seats) if seat not in seats[:place]])


def _cards(played: Sequence[int]) -> str:
    return " ".join([_SIGNS.get(cards.mark_of(one), "") + cards.RANKS[cards.rank_of(one)] for one in played])


def _result(*result: int) -> str:
    order, reds = result[:4], result[4:]
    return "result " + _seats(order) + (" red " + _seats(reds) if reds else "")


def _pay(payer: int, payee: int, points: int, gives_back: int = 0) -> str:
    return f"pay {payer + 1} {payee + 1} {points}" + ("  # gives a penalty back" if gives_back else "")


def _verdict(seat: int, call: int, outcome: int = events.STOOD) -> str:
    if call in (events.RUN, events.STOP):
        return f"# {seat + 1} had called a " + ("run" if call == events.RUN else "stop")
    return f"# {seat + 1} claims a {_CALLS[call]}{_OUTCOMES[outcome]}"


_LINES: dict[int, Any] = {
    events.DEAL: lambda sky: ("deal", "deal day", "deal night")[sky],
    events.RUN: lambda *runners: "run " + _seats(runners),
    events.STOP: lambda seat: f"stop {seat + 1}",
    events.BEGIN: lambda seat: f"# {seat + 1} begins the turn",
    events.PLAY: lambda seat, *played: f"{seat + 1} play {_cards(played)}",
    events.PASS: lambda seat: f"{seat + 1} pass",
    events.CHA: lambda seat, *played: f"{seat + 1} cha {_cards(played)}",
    events.KKORI: lambda seat, *played: f"{seat + 1} kkori {_cards(played)}",
    events.CLAIM: _verdict,
    events.VERDICT: _verdict,
    events.RESULT: _result,
    events.PAY: _pay,
    events.ABANDON: lambda: "abandon",
    events.END: lambda: "end",
}
