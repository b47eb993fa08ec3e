"""The bookkeeping of a match made of numbered results, any of which can be amended."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import SEATS, Game, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Event, Result
    from haedal.rules.game import HouseRules, Row


class ScoredGame(Game):
    # What is counted for each seat, for the evening's story
    TALLIES: tuple[str, ...] = ()

    def __init__(self, rules: HouseRules | None = None, seats: int = 4) -> None:
        super().__init__(rules, seats)
        self.points = [0, 0, 0, 0]
        self.numbered = 0  # results so far, struck ones included
        self.counted = 0  # those that are not struck
        self.tallies = {name: [0, 0, 0, 0] for name in self.TALLIES}

    @property
    def totals(self) -> list[int]:
        return self.totals_for(self.points)

    def totals_for(self, points: list[int]) -> list[int]:
        return points

    def points_for(self, result: Result) -> list[int]:
        raise NotImplementedError

    def winners_of(self, result: Result) -> list[int]:
        raise NotImplementedError

    def _check_amend(self, event: Event) -> Refusal | None:
        if self.is_open:
            return Refusal("not-now", self.NAME + "-open")
        if not 1 <= event[1] <= self.numbered:
            return Refusal("not-now", "no-such-result", number=event[1], count=self.numbered)
        return None

    def _score(self, result: Result) -> Row:
        self.numbered += 1
        return (events.RESULT, self.numbered) + self._book(result, 1) + result

    def _amend(self, event: Event) -> Row:
        number, old, new = events.amended(event)
        self._book(old, -1)
        return (events.AMEND, number) + self._book(new, 1) + new

    def _book(self, result: Result, sign: int) -> tuple[int, ...]:
        if not result:
            return (0, 0, 0, 0)
        points = self.points_for(result)
        for seat in SEATS:
            self.points[seat] += sign * points[seat]
        for seat in self.winners_of(result):
            self.tallies["wins"][seat] += sign
        self.counted += sign
        return tuple(points)

    def snapshot(self) -> tuple[int, ...]:
        state = self.points + [self.numbered, self.counted]
        for name in self.TALLIES:
            state += self.tallies[name]
        return tuple(state)

    def restore(self, snapshot: Sequence[int]) -> None:
        self.points = list(snapshot[:4])
        self.numbered, self.counted = snapshot[4:6]
        for index, name in enumerate(self.TALLIES):
            self.tallies[name] = list(snapshot[6 + 4 * index : 10 + 4 * index])

    def _own_part(self, snapshot: Sequence[int]) -> Sequence[int]:
        """What a subclass added to the end of a snapshot."""
        return snapshot[6 + 4 * len(self.TALLIES) :]
