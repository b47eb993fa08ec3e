"""The form of an event's line, and the firmware's event that it stands for."""

from collections.abc import Callable
from typing import Any, NamedTuple

Event = tuple[Any, ...]


class Form(NamedTuple):
    """In `pattern`, a word in small letters is a keyword, and one in capitals is a slot (see slots.py).

    A slot with `?` may be left out. The parts between `{` and `}` come in any order.

    `event` is a kind of event, whose facts are the slots' values in the pattern's order, with 0 for one that
    is left out. Or it is a function that makes the event from the values, with None for one that is left out.

    Of a line's readings, those of the lowest `rank` count. A form added to a released game takes a rank
    above 0, so that it cannot change what an older record says about a player with a keyword for a name.
    """

    pattern: str
    event: int | Callable[..., Event]
    rank: int = 0

    def make(self, values: tuple[Any, ...]) -> Event:
        if not isinstance(self.event, int):
            return self.event(*values)
        facts = [value if isinstance(value, tuple) else (value or 0,) for value in values]
        return sum(facts, (self.event,))
