"""The life counter's page of help."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.screens.base import Choice, Screen
    from haedal.text import Text

TOPICS = ("lives",)
PICTURES = {"lives": ("i-lives",) * 3}


def body(text: Text, topic: str, rules: HouseRules) -> str:
    return text("help.lives.body", **rules)


def choices(screen: Screen, rules: HouseRules) -> list[Choice]:
    return []
