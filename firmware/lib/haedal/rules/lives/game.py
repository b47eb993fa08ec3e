"""A life counter for two to four players."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import Game, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from haedal.rules.events import Event
    from haedal.rules.game import HouseRules

MOST_LIVES = 999


class Lives(Game):
    NAME = "lives"
    HOUSE_RULES = (("start", 20, range(1, MOST_LIVES + 1)),)
    FIXED_RULES = ("start",)

    def __init__(self, rules: HouseRules | None = None, seats: int = 4) -> None:
        if not 2 <= seats <= 4:
            raise ValueError("lives is for 2 to 4 players")
        super().__init__(rules, seats)
        self.lives: list[int] = [self.rules["start"]] * seats  # by person

    @property
    def over(self) -> bool:
        return self.lives.count(0) >= self.seats - 1

    @property
    def totals(self) -> list[int]:
        return [self.lives[person] for person in self.seating]

    def _candidates(self) -> Iterator[Event]:
        for seat in range(self.seats):
            yield (events.CHANGE, seat, 1)
            yield (events.CHANGE, seat, -1)

    def check(self, event: Event) -> Refusal | None:
        if event[0] in (events.SEATING, events.RULE, events.RENAME):
            return super().check(event)
        if self.over:
            return Refusal("match-over")
        if event[0] != events.CHANGE or event[1] >= self.seats:
            return Refusal("not-now")
        return None

    def apply(self, event: Event) -> None:
        if event[0] in events.ABOUT_THE_MATCH:
            super().apply(event)
            return
        _, seat, change = event
        person = self.seating[seat]
        self.lives[person] = max(0, min(MOST_LIVES, self.lives[person] + change))

    def snapshot(self) -> tuple[Any, ...]:
        return self._preface() + tuple(self.lives)

    def restore(self, snapshot: Sequence[Any]) -> None:
        _, lives = self._read_preface(snapshot)
        self.lives = list(lives[: self.seats])


GAME = Lives
