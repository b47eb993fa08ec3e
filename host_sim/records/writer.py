"""Writes a match as a record, whatever its names hold. The lines themselves come from `writing`."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from haedal.rules.game import Game
from host_sim.records import writing
from host_sim.records.forms import Event
from host_sim.records.names import writable_names
from host_sim.records.summary import summary


class StoredMatch(Protocol):
    """It may also have `people`: see `write_record`."""

    @property
    def game(self) -> Game: ...

    @property
    def names(self) -> Sequence[str]: ...

    def events(self) -> Iterable[Event]: ...


def write_match(match: StoredMatch) -> str:
    return write_record(match.game, match.names, match.events(), getattr(match, "people", ()))


def summary_of(match: StoredMatch) -> dict[str, Any]:
    """The JSON that the match's record replays to."""
    return summary(
        match.game, writable_names(_everyone(match.game, match.names, getattr(match, "people", ())))
    )


def write_record(
    game: Game, names: Sequence[str], played: Iterable[Event], people: Sequence[str] = ()
) -> str:
    """`game` is the match after the events. `names` go by seat, and an empty one is the default.

    `people` has everyone's name in the order that they joined. It is needed only if someone sits out.
    """
    return writing.write(game, _everyone(game, names, people), played, writable_names)


def write_event(game: str, event: Event) -> str:
    """One of the game's own events. One that only informs is written as a comment."""
    return writing.lines_of(game).line(event)


def _everyone(game: Game, names: Sequence[str], people: Sequence[str]) -> Sequence[str]:
    known = game.named | dict(zip(game.seating, names, strict=False))
    return people or [known.get(person, "") for person in range(len(game.scores))]
