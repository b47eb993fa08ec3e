"""The life counter, as the shared screens know it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.match import Match

PARTS = ("words", "extras", "help")
ICON = "i-lives"
PLAYERS = (4, 2, 3)


def usual_screens(match: Match) -> tuple[str, ...]:
    return ("lives.counter",)


def screen_for(match: Match) -> str:
    return "lives.counter"
