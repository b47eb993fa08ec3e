"""What the records add up to. Every segment opens with a checkpoint of it, so reading one is enough."""

from __future__ import annotations

from haedal import loader
from haedal.store import segment
from haedal.store.codec import encode
from haedal.store.segment import ENTRY, EVENT, FIRST, MATCH, MEMORY, REDO, SETTING, SIZE, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.codec import Values


def size_of(records: list[tuple[int, bytearray]]) -> int:
    return sum([len(payload) + 5 for _, payload in records])


class Bookmark:
    """All that is kept about a match besides its entries, and the place in them where it stands."""

    def __init__(self, values: Values) -> None:
        self.number: int = values[0]
        self.first: int = values[1]  # the segment in which the match began
        self.game: str = values[2]
        self.rules: Values = values[3]  # (name, value) pairs
        self.names: tuple[str, ...] = values[4]
        self.memory: dict[int, int] = dict(values[5])
        self.head: int = values[6]  # the address of the latest entry in force, or 0
        self.redo: int = values[7]  # the address of the UNDO that redo would reverse, or 0

    def values(self, names: tuple[str, ...]) -> Values:
        memory = tuple(self.memory.items())
        return (self.number, self.first, self.game, self.rules, names, memory, self.head, self.redo)


class State:
    def __init__(self) -> None:
        self.settings: dict[str, Values] = {}
        self.bookmark: Bookmark | None = None
        self.flaws: list[int] = []  # the addresses of damage met while reading

    @property
    def match_number(self) -> int:
        return self.bookmark.number if self.bookmark else 0

    def apply(self, address: int, kind: int, values: Values) -> None:
        mark = self.bookmark
        if kind == SETTING:
            self.settings[values[0]] = values[1:]
        elif kind == MATCH:
            self.bookmark = mark = Bookmark(values)
            mark.first = mark.first or address // SIZE
        elif mark is None:
            pass
        elif kind <= ENTRY:
            mark.head, mark.redo = address, 0
        elif kind == UNDO:
            mark.head, mark.redo = values[0], address
        elif kind == REDO:
            mark.head, mark.redo = values
        elif kind == MEMORY:
            mark.memory[values[0]] = values[1]

    def replay(self, data: memoryview, number: int, before: int = SIZE, last_match: int = 0) -> int:
        """Applies a segment's sound records, up to an offset or a later match. Returns where it stopped."""
        base = number * SIZE
        at, stop = FIRST, min(before, segment.used(data))
        while at < stop:
            end = segment.end_of(data, at, base + at)
            if not end:
                at = loader.load("store.unsound").skip_unsound(data, at, stop, base, self.flaws)
                continue
            kind = data[at]
            try:
                values = () if kind in (EVENT, ENTRY) else segment.values_of(data, at, end)
                if kind == MATCH and 0 < last_match < values[0]:
                    break
                self.apply(base + at, kind, values)
            except (ValueError, IndexError, TypeError):  # damage that passed the checksum by chance
                self.flaws.append(base + at)
            at = end
        return at

    def checkpoint(self) -> list[tuple[int, bytearray]]:
        """The (kind, payload) of records that restate everything."""
        mark = self.bookmark
        records = [(MATCH, encode(mark.values(mark.names)))] if mark else []
        return records + [(SETTING, encode((key,) + value)) for key, value in self.settings.items()]
