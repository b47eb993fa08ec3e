"""Horror Card 6's screens."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.store.match import Match

PLAYERS = (4,)
WAYS = ("guided", "own-die", "just-roll")
GUIDED, OWN_DIE, JUST_ROLL = range(3)
STARTS = ("start",)


def preset() -> HouseRules:
    return {}


def screens(match: Match) -> tuple[str, ...]:
    return ("horror.between", "horror.turn")


def screen_for(match: Match) -> str:
    return "horror.turn" if match.game.is_open else "horror.between"
