"""The life counter's entries as text."""

from __future__ import annotations

from haedal.rules.lives.game import changes_in
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Event
    from haedal.rules.game import Game
    from haedal.text import Text


def total(lives: int) -> str:
    return signed(lives) if lives < 0 else str(lives)


def describe(text: Text, entry: Sequence[Event], names: Sequence[str]) -> str:
    changes = changes_in(entry[-1])
    if len(changes) != 1:
        return text("entry.several", count=len(changes)) if changes else text("entry.end")
    ((seat, change),) = changes
    return names[seat] + " " + signed(change)


def verdict(text: Text, game: Game, names: Sequence[str]) -> str:
    if game.ended or not game.over:
        return ""
    return text("final.standing" if game.winning else "final.all-out")
