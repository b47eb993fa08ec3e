"""The life counter's entries as text."""

from __future__ import annotations

from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Event
    from haedal.rules.game import Game
    from haedal.text import Text

total = str


def describe(text: Text, entry: Sequence[Event], names: Sequence[str]) -> str:
    _, seat, change = entry[-1]
    return names[seat] + " " + signed(change)


def verdict(text: Text, game: Game, names: Sequence[str]) -> str:
    return text("final.standing") if game.over else ""
