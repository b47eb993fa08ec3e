"""Sasakki's plays, entries and results as text."""

from __future__ import annotations

from haedal.rules import events, sheet
from haedal.rules.sasakki.cards import RANKS, rank_of
from haedal.rules.sasakki.combinations import classify
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Event
    from haedal.rules.game import Row
    from haedal.rules.sasakki.combinations import Play
    from haedal.rules.sasakki.game import Sasakki
    from haedal.text import Text

total = signed
_ENTRIES = {
    events.RESULT: "entry.deal",
    events.ABANDON: "entry.misdeal",
    events.AMEND: "entry.amend",
    events.RUN: "entry.run",
    events.STOP: "entry.stop",
    events.PLAY: "entry.play",
    events.PASS: "entry.pass",
    events.CHA: "entry.cha",
    events.KKORI: "entry.kkori",
    events.PAY: "entry.pay",
    events.END: "entry.end",
    events.BEGIN: "entry.begin",
}


def play_name(text: Text, play: Play) -> str:
    return text("play." + play.kind, low=RANKS[play.rank], high=RANKS[rank_of(play.cards[-1])])


def describe(text: Text, entry: Sequence[Event], names: Sequence[str]) -> str:
    event = entry[-2] if entry[-1][0] == events.END and len(entry) > 1 else entry[-1]
    kind = event[0]
    if kind in (events.END, events.ABANDON, events.AMEND):
        return text(_ENTRIES[entry[-1][0]], number=event[1] if kind == events.AMEND else 0)
    if kind == events.CLAIM:
        return text(_ENTRIES[event[2]], name=names[event[1]])
    if kind == events.PLAY:
        play = classify(event[2:])
        assert play
        return text("entry.play", name=names[event[1]], play=play_name(text, play))
    if kind == events.PAY:
        return text("entry.pay", name=names[event[1]], other=names[event[2]], count=event[3])
    return text(_ENTRIES[kind], name=names[event[1]])


def cells(row: Row) -> list[str]:
    return [signed(points) for points in sheet.points_of(row)]


def verdict(text: Text, game: Sasakki, names: Sequence[str]) -> str:
    return text("final.deals", count=game.counted)


def tallies(game: Sasakki) -> Sequence[str]:
    return game.TALLIES
