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
# What a module imports comes before it, so that each takes only a moment to load.
_CLAIMS = ("sasakki.cards", "sasakki.hearing")
_KEEPING_SCORE = (
    ("sasakki.table",),
    _CLAIMS
    + ("sasakki.claim", "seats", "sasakki.placing", "sasakki.finish", "sasakki.preview")
    + ("sasakki.ranks", "sasakki.check"),
)
_FOLLOWING = (
    ("sasakki.table", "sasakki.follow"),
    ("sasakki.ranks", "sasakki.other_plays"),
)


def preset() -> HouseRules:
    from haedal.rules.sasakki.game import COMMON_RULES

    return COMMON_RULES


def screens(match: Match) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return _FOLLOWING if match.recall(WAY, 0) else _KEEPING_SCORE


def screen_for(match: Match) -> str:
    game: Any = match.game
    following = match.recall(WAY, 0) and game.deal and game.deal.started
    return "sasakki.follow" if following else "sasakki.table"
