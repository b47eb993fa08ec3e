"""The race of the seat buttons, decided by the key scanner's timestamps alone."""

from __future__ import annotations

from haedal import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Press = tuple[int, int]  # a seat, and its timestamp

RACE_MS = 700
_TICKS = 1 << 29


def elapsed(start: int, end: int) -> int:
    """Signed milliseconds from one timestamp to another, across the counter's wrap."""
    # Ordered so that no step leaves the small integers, which need no heap.
    gap = (end - start) & (_TICKS - 1)
    return gap - _TICKS if gap >= _TICKS // 2 else gap


def after(start: int, milliseconds: int) -> int:
    return (start + milliseconds) & (_TICKS - 1)


def draw_lots(among: int, random_byte: Callable[[], int]) -> int:
    return loader.load("rules.die").roll(among, random_byte)


class Race:
    """The presses within RACE_MS of the first, earliest first."""

    def __init__(self, seat: int, at: int, random_byte: Callable[[], int]) -> None:
        self.started = at
        self.presses = [(seat, at)]
        self._entered = [seat]
        self._random_byte = random_byte

    def is_over(self, now: int) -> bool:
        return elapsed(self.started, now) > RACE_MS

    def join(self, seat: int, at: int) -> bool:
        """Adds a press, unless it is too late or that seat has pressed already."""
        if seat in self._entered or self.is_over(at):
            return False
        gaps = [elapsed(other, at) for _, other in self.presses]
        place = len([gap for gap in gaps if gap > 0])
        if 0 in gaps:
            # Any place among the tied is as likely as another, so every order of them is too.
            place += draw_lots(gaps.count(0) + 1, self._random_byte)
        self.presses.insert(place, (seat, at))
        self._entered.append(seat)
        if elapsed(self.started, at) < 0:
            self.started = at
            self.presses = [(one, when) for one, when in self.presses if not self.is_over(when)]
        return True

    @property
    def order(self) -> list[int]:
        return [seat for seat, _ in self.presses]

    def time_of(self, seat: int) -> int:
        return dict(self.presses)[seat]

    @property
    def floor(self) -> int:
        """The seat whose claim is being heard."""
        return self.order[0]

    @property
    def dead_heat(self) -> bool:
        """Whether the floor was won by lot."""
        return 0 in [gap for _, gap in self.gaps()]

    def gaps(self) -> list[tuple[int, int]]:
        """(seat, milliseconds behind the floor) for everyone still waiting."""
        first = self.time_of(self.floor)
        return [(seat, elapsed(first, at)) for seat, at in self.presses[1:]]

    def pass_floor(self) -> bool:
        """Drops the claim being heard. Returns whether another is waiting."""
        self.presses.pop(0)
        return bool(self.presses)
