"""What the window shows of a demo's table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from host_sim.demo.stage import Card, Linger
from host_sim.script import Step


class Table(Protocol):
    """What the window needs of host_sim.demo.VirtualTable."""

    @property
    def hands(self) -> Sequence[Sequence[Card]]: ...
    @property
    def table(self) -> Sequence[Card]: ...
    @property
    def heading(self) -> str: ...
    @property
    def caption(self) -> str: ...
    @property
    def actor(self) -> int | None: ...
    @property
    def patience(self) -> int | None: ...
    def steps(self) -> Iterator[Step | Linger]: ...


@dataclass(frozen=True)
class Scene:
    """A copy of the cards and the caption, since the table thinks ahead of what the device has been told."""

    hands: tuple[tuple[Card, ...], ...]
    table: tuple[Card, ...]
    heading: str
    caption: str
    actor: int | None

    @classmethod
    def of(cls, table: Table) -> "Scene":
        hands = tuple(map(tuple, table.hands))
        return cls(hands, tuple(table.table), table.heading, table.caption, table.actor)

    def with_cards_of(self, other: "Scene") -> "Scene":
        return Scene(other.hands, other.table, self.heading, self.caption, self.actor)
