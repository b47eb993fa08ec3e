"""Writes a stored match as a record, in the canonical spelling."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from haedal.rules import events
from haedal.rules.game import Game
from host_sim.records.forms import Event
from host_sim.records.games import notation
from host_sim.records.house_rules import changed_rules, goal_of, write_changes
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
    given, played = _everyone(game, names, people), list(played)
    people, own = writable_names(given), notation(game.NAME)
    lines = [f"game {game.NAME}"]
    # Only the names can say that a table has fewer seats than usual.
    if any(given[: game.seats]) or game.seats != own.SEAT_COUNTS[-1]:
        lines.append("players " + ", ".join(people[: game.seats]))
    lines += [f"rule {name} {value}" for name, value in changed_rules(game.NAME, game.first_rules).items()]
    if goal := goal_of(game.first_rules):
        lines.append(f"until {goal}")
    lines += _body(game, people, played)
    totals = ", ".join(f"{name} {score}" for name, score in zip(people, game.scores, strict=True))
    lines += ["", *[f"# {remark}" for remark in own.remarks(game, people)], f"# totals: {totals}"]
    return "\n".join(lines) + "\n"


def write_event(game: str, event: Event) -> str:
    """One of the game's own events. One that only informs is written as a comment."""
    return notation(game).write(event)


def _everyone(game: Game, names: Sequence[str], people: Sequence[str]) -> Sequence[str]:
    known = game.named | dict(zip(game.seating, names, strict=False))
    return people or [known.get(person, "") for person in range(len(game.scores))]


def _body(game: Game, people: Sequence[str], played: list[Event]) -> Iterator[str]:
    own, rules = notation(game.NAME), dict(game.first_rules)
    for index, event in enumerate(played):
        kind, *facts = event
        if kind in own.OPENERS:
            yield ""
        if kind == events.SEATING:
            yield "seats " + ", ".join(people[person] for person in facts[: game.seats])
        elif kind == events.RULE:
            changes = dict(zip(facts[::2], facts[1::2], strict=True))
            rules |= changes
            yield from (f"change {change}" for change in write_changes(changes, rules))
        # A corrected name is used from the start.
        elif kind != events.RENAME and (kind not in own.FLEETING or index == len(played) - 1):
            yield own.write(event)
