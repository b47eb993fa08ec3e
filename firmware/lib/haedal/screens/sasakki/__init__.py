"""Sasakki's screens."""

from __future__ import annotations

from haedal.screens.base import WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.rules.game import HouseRules
    from haedal.store.match import Match

PLAYERS = (4,)
WAYS = ("score", "follow")
STARTS = ("start-day", "start-night")


def preset() -> HouseRules:
    from haedal.rules.sasakki.game import COMMON_RULES

    return COMMON_RULES


def usual_screens(match: Match) -> tuple[str, ...]:
    return ("sasakki.follow",) if match.recall(WAY, 0) else ("sasakki.table", "sasakki.claim")


def screen_for(match: Match) -> str:
    game: Any = match.game
    following = match.recall(WAY, 0) and game.deal and game.deal.started
    return "sasakki.follow" if following else "sasakki.table"
