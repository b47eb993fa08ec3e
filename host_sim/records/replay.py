"""Runs a record through the firmware's rules."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from haedal.rules import events, new_game, sheet
from haedal.rules.game import Game, Refusal
from haedal.text import Text
from haedal.text.reasons import explain
from host_sim.records.faults import Fault
from host_sim.records.forms import Event
from host_sim.records.reader import Record
from host_sim.records.source import decode
from host_sim.records.summary import summary

_UNNAMED = {"en": "Seat {}", "ko": "{}번"}


@dataclass
class Replay:
    """A match, as far as its record is sound."""

    game: Game
    names: list[str]
    events: list[Event] = field(default_factory=list)
    rows: list[tuple[int, ...]] = field(default_factory=list)
    fault: Fault | None = None

    def as_json(self) -> dict[str, Any]:
        return self.fault.as_json() if self.fault else summary(self.game)


def replay(source: str | bytes, language: str = "en") -> Replay:
    """Raises a Fault if the record's heading cannot be read; a later fault is kept in the replay."""
    record = Record(decode(source) if isinstance(source, bytes) else source)
    names = record.names or [_UNNAMED[language].format(seat + 1) for seat in range(record.seats)]
    match = Replay(new_game(record.game, record.rules, record.seats), names)
    try:
        _play(record, match, language)
    except Fault as fault:
        match.fault = fault
    return match


def replay_json(source: str | bytes) -> dict[str, Any]:
    """What `haedal replay --json` prints for this text, or for a file of these bytes."""
    try:
        return replay(source).as_json()
    except Fault as fault:
        return fault.as_json()


def sentence(refusal: Refusal, names: list[str], language: str) -> str:
    """The refusal in the device's own words."""
    with closing(Text(language)) as text:
        return explain(text, refusal, names)


def _play(record: Record, match: Replay, language: str) -> None:
    results: dict[int, tuple[int, ...]] = {}
    for line, event in record.events():
        if event[0] == events.AMEND:
            number, _, new = events.amended(event)
            event = events.amend(number, results.get(number, ()), new)
        refusal = match.game.check(event)
        if refusal:
            raise Fault(refusal.reason, sentence(refusal, match.names, language), line)
        row = match.game.apply(event)
        match.events.append(event)
        if row:
            match.rows.append(row)
            if row[0] != events.PAY:
                results[row[1]] = sheet.result_of(row)
