"""What every game's rules have in common."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from haedal.rules.events import Event

    HouseRules = dict[str, Any]
    # A line of the score sheet: (RESULT, AMEND or PAY; the deal's number; four seats' points; the result...)
    Row = tuple[int, ...]

SEATS = (0, 1, 2, 3)


class Refusal:
    """Why an event may not happen: a reason code, the case within it, and the facts to tell."""

    def __init__(self, reason: str, case: str = "", **facts: Any) -> None:
        self.reason = reason
        self.case = case
        self.facts = facts


class Game:
    """One match. Its state follows from its house rules and its events, and from nothing else."""

    NAME = ""
    # (name, default, every allowed value)
    HOUSE_RULES: tuple[tuple[str, Any, Sequence[Any]], ...] = ()

    def __init__(self, rules: HouseRules | None = None, seats: int = 4) -> None:
        self.seats = seats
        self.rules = {name: default for name, default, _ in self.HOUSE_RULES}
        allowed = {name: values for name, _, values in self.HOUSE_RULES}
        for name, value in (rules or {}).items():
            if value not in allowed.get(name, ()):
                raise ValueError(f"{self.NAME} has no house rule {name} {value}")
            self.rules[name] = value

    @property
    def is_open(self) -> bool:
        """Whether a deal or game is under way."""
        return False

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def totals(self) -> list[int]:
        """Each seat's points, flames or lives. More is better."""
        raise NotImplementedError

    @property
    def winners(self) -> list[int]:
        return seats_with(self.totals, max(self.totals)) if self.over else []

    def legal_events(self) -> Iterator[Event]:
        """What may happen now, leaving out corrections and events that only inform."""
        for event in self._candidates():
            if self.check(event) is None:
                yield event

    def _candidates(self) -> Iterator[Event]:
        raise NotImplementedError

    def check(self, event: Event) -> Refusal | None:
        """Why the event is refused, or None if it may happen. Changes nothing."""
        raise NotImplementedError

    def apply(self, event: Event) -> Row | None:
        """Carries out an event that `check` allows. Returns the score sheet's new row, if it makes one."""
        raise NotImplementedError

    def snapshot(self) -> tuple[int, ...]:
        """The whole state, while no deal or game is open. It is stored, so it only ever grows at its end."""
        raise NotImplementedError

    def restore(self, snapshot: Sequence[int]) -> None:
        raise NotImplementedError


def seats_with(values: Sequence[int], value: int) -> list[int]:
    return [seat for seat, own in enumerate(values) if own == value]
