"""Sasakki's pages of help, in the order that a table needs them."""

from __future__ import annotations

from haedal import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.ui.screen import Choice, Screen

TOPICS = ("sasakki", "teams", "trick", "plays", "bombs", "beats", "cha", "window", "quarrel", "run", "points")


def help_choices(screen: Screen, rules: HouseRules) -> list[Choice]:
    return [screen.choice("judge", lambda: loader.load("screens.sasakki.judge").ask(screen.app, rules))]
