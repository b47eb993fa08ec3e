"""Sasakki, as the shared screens know it."""

from __future__ import annotations

from haedal import loader
from haedal.ui.screen import WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.app import App
    from haedal.rules.game import HouseRules
    from haedal.store.match import Match
    from haedal.ui.screen import Choice, Screen

PARTS = ("words", "extras", "sheet", "cards", "help", "practice")
ICON = "i-sasakki"
WAYS = ("score", "follow")
STARTS = ("start-day", "start-night")


def preset() -> HouseRules:
    return loader.load("rules.sasakki.game").COMMON_RULES


def home_choices(home: Screen) -> list[Choice]:
    return [home.choice("judge", _judge, home.app)]


def _judge(app: App) -> None:
    rules = loader.load("ui.starting").remembered_rules(app, "sasakki")
    loader.load("screens.sasakki.judge").ask(app, rules)


def usual_screens(match: Match) -> tuple[str, ...]:
    return ("sasakki.follow",) if match.recall(WAY, 0) else ("sasakki.table",)


def screen_for(match: Match) -> str:
    game: Any = match.game
    following = match.recall(WAY, 0) and game.deal and game.deal.started
    return "sasakki.follow" if following else "sasakki.table"
