"""The life counter's screens."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.store.match import Match

PLAYERS = (4, 2, 3)
WAYS = ("lives",)
STARTS = ("start",)


def preset() -> HouseRules:
    return {}


def usual_screens(match: Match) -> tuple[str, ...]:
    return ("lives.counter",)


def screen_for(match: Match) -> str:
    return "lives.counter"
