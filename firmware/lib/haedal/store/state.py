"""What the records add up to. Every segment opens with a checkpoint of it, so reading one is enough."""

from __future__ import annotations

from haedal import loader
from haedal.store import segment
from haedal.store.segment import ENTRY, EVENT, FIRST, MATCH, MEMORY, REDO, SETTING, SIZE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.store.codec import Values

# The store's own keys in a match's memory
PROGRESS = -1  # as the match was left: the game's `progress`, or () if it was over. An entry removes it
DATE = -2  # (year, month, day) on which it began
UNCOUNTED = -3  # it was over when the season started afresh

NOT_ADDED_UP = -1  # the season of a bookmark from format 1
ASIDE = (0,)  # ends the values of a bookmark that does not become the current one
_FORMAT_1_FIELDS = 8
_FIELDS = 10


def size_of(records: list[tuple[int, bytearray]]) -> int:
    return sum([len(payload) + 5 for _, payload in records])


class Bookmark:
    """A game's latest match: all that is kept besides its entries, and the place in them where it stands.

    One with no names stands for no match, and holds only the game's season.
    """

    def __init__(self, values: Values) -> None:
        number, first, game, rules, names, memory, head, redo, spans, season = values
        self.number: int = number
        self.first: int = first  # the segment in which the match began
        self.game: str = game
        self.rules: Values = rules  # (name, value) pairs
        self.names: tuple[str, ...] = names
        self.memory: dict[int, Any] = dict(memory)
        self.head: int = head  # the address of the latest entry in force, or 0
        self.redo: int = redo  # the address of the UNDO that redo would reverse, or 0
        self.spans: tuple[int, ...] = spans  # first, last, first, last...: the segments that it needs
        self.season: int = season  # the address of the season's last page, without this match, or 0

    def values(self, names: tuple[str, ...]) -> Values:
        about = (self.number, self.first, self.game, self.rules, names, tuple(sorted(self.memory.items())))
        return about + (self.head, self.redo, self.spans, self.season)

    def hold(self, number: int) -> None:
        """Keeps the ring from writing over this segment, which is no older than any that is held."""
        spans = self.spans
        if not spans or number > spans[-1] + 1:
            self.spans = spans + (number, number)
        elif number > spans[-1]:
            self.spans = spans[:-1] + (number,)


class State:
    def __init__(self) -> None:
        self.settings: dict[str, Values] = {}
        self.bookmarks: dict[str, Bookmark] = {}  # by game
        self.bookmark: Bookmark | None = None  # of the current match, which the entries belong to
        self.match_number = 0  # the highest yet
        self.flaws: list[int] = []  # the addresses of damage met while reading

    def apply(self, address: int, kind: int, values: Values) -> None:
        mark, number = self.bookmark, address // SIZE
        if kind == SETTING:
            self.settings[values[0]] = values[1:]
        elif kind == MATCH:
            if len(values) == _FORMAT_1_FIELDS:  # it knew one match at a time, with no gap in it
                self.bookmarks = {}
                _, first, _, _, _, _, _, _ = values
                values += ((first or number, number), NOT_ADDED_UP)
            new = Bookmark(values[:_FIELDS])
            if not new.first:
                new.first = number
                new.hold(number)
            self.bookmarks[new.game] = new
            self.match_number = max(self.match_number, new.number)
            if len(values) == _FIELDS:
                self.bookmark = new if new.names else None
        elif mark is None:
            pass
        elif kind <= REDO:
            if kind == UNDO:
                mark.head, _, _ = values
                mark.redo = address
            else:
                mark.head, mark.redo = values if kind == REDO else (address, 0)
            mark.hold(number)
            mark.memory.pop(PROGRESS, None)
        elif kind == MEMORY:
            key, value = values
            mark.memory[key] = value

    def replay(self, data: memoryview, number: int, before: int = SIZE) -> int:
        """Applies a segment's sound records, up to an offset. Returns where it stopped."""
        base = number * SIZE
        at, stop = FIRST, min(before, segment.used(data))
        while at < stop:
            end = segment.end_of(data, at, base + at)
            if not end:
                at = loader.load("store.unsound").skip_unsound(data, at, stop, base, self.flaws)
                continue
            kind = data[at]
            try:
                self.apply(
                    base + at, kind, () if kind in (EVENT, ENTRY) else segment.values_of(data, at, end)
                )
            except (ValueError, IndexError, TypeError):  # damage that passed the checksum by chance
                self.flaws.append(base + at)
            at = end
        return at
