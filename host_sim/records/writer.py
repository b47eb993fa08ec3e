"""Writes a stored match as a record, in the canonical spelling."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from haedal.rules import events
from haedal.rules.game import Game
from haedal.rules.horror.table import PURGES, SPIRITS
from host_sim.records.cards import write_cards
from host_sim.records.forms import Event
from host_sim.records.house_rules import changed_rules
from host_sim.records.names import writable_names
from host_sim.records.vocabulary import SKIES

_WITH_CARDS = {events.PLAY: "play", events.CHA: "cha", events.KKORI: "kkori"}
_FACES = ("sun", "moon")


class StoredMatch(Protocol):
    @property
    def game(self) -> Game: ...

    @property
    def names(self) -> Sequence[str]: ...

    def events(self) -> Iterable[Event]: ...


def write_match(match: StoredMatch) -> str:
    return write_record(match.game, match.names, match.events())


def write_record(game: Game, names: Sequence[str], played: Iterable[Event]) -> str:
    """`game` gives the name, seats and house rules. An empty name is the seat's default."""
    lines = list(_heading(game, names[: game.seats]))
    played = list(played)
    for index, event in enumerate(played):
        if event[0] in (events.DEAL, events.START):
            lines.append("")
        # A roll that was acted on shows in the line of that turn.
        if event[0] != events.ROLL or index == len(played) - 1:
            lines.append(write_event(game.NAME, event))
    return "\n".join(lines) + "\n"


def _heading(game: Game, names: Sequence[str]) -> Iterator[str]:
    yield f"game {game.NAME}"
    # Only the names can say that a table has fewer than four seats.
    if any(names) or game.seats < 4:
        yield "players " + ", ".join(writable_names([*names, *[""] * (game.seats - len(names))]))
    for name, value in changed_rules(game.NAME, game.rules).items():
        yield f"rule {name} {value}"
    if game.rules.get("until", "never") != "never":
        yield f"until {game.rules['until']} {game.rules['limit']}"


def write_event(game: str, event: Event) -> str:
    """An event that only informs is written as a comment."""
    match event:
        case (events.RESULT, *result):
            return f"result {_result(game, result)}"
        case (events.AMEND, *_):
            number, _, new = events.amended(event)
            return f"amend {number} {_result(game, new) if new else 'void'}"
        case (events.ABANDON,):
            return "abandon"
        case (events.DEAL, sky):
            return f"deal {SKIES[sky]}".rstrip()
        case (events.RUN, *holders):
            return f"run {_seats(holders)}"
        case (events.STOP, seat):
            return f"stop {seat + 1}"
        case (events.PLAY | events.CHA | events.KKORI as kind, seat, *cards):
            return f"{seat + 1} {_WITH_CARDS[kind]} {write_cards(tuple(cards))}"
        case (events.PASS, seat):
            return f"{seat + 1} pass"
        case (events.PAY, payer, payee, points):
            return f"pay {payer + 1} {payee + 1} {points}"
        case (events.END,):
            return "end"
        case (events.BEGIN, seat):
            return f"# {seat + 1} begins the turn"
        case (events.CLAIM, seat, kind):
            return f"# {seat + 1} claims a {_WITH_CARDS[kind]}"
        case (events.START, seat):
            return f"start {seat + 1}"
        case (events.ROLL, face):
            return f"# the die shows a {_FACES[face]}"
        case (events.DISCARD, seat):
            return f"{seat + 1} sun discard"
        case (events.BURN, seat, size, spirit):
            return f"{seat + 1} sun burn {_set(size, spirit)}"
        case (events.TAKE, seat):
            return f"{seat + 1} moon take"
        case (events.ATTACH, seat, size, spirit, target, *bonus):
            return f"{seat + 1} moon attach {_set(size, spirit)} to {target + 1}{_bonus(*bonus)}"
        case (events.PURGE, seat, what):
            return f"{seat + 1} purge {PURGES[what]}"
        case (events.CHANGE, seat, change):
            return f"{seat + 1} {change:+}"
    raise ValueError(f"a record has no line for the event {event}")


def _seats(seats: Sequence[int]) -> str:
    """A seat that holds both red tens is named once."""
    return " ".join(str(seat + 1) for seat in dict.fromkeys(seats))


def _result(game: str, result: Sequence[int]) -> str:
    if game == "horror":
        return " ".join(map(str, result))
    reds = f" red {_seats(result[4:6])}" if result[4:] else ""
    times = f" times {result[6]}" if result[6:] else ""
    return _seats(result[:4]) + reds + times


def _set(size: int, spirit: int) -> str:
    return f"{size} {SPIRITS[spirit]}".rstrip()


def _bonus(choice: int, size: int = 0, spirit: int = 0) -> str:
    return {0: "", events.DISCARD: " discard", events.BURN: f" burn {_set(size, spirit)}"}[choice]
