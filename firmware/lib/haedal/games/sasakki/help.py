"""Sasakki's pages of help."""

from __future__ import annotations

from haedal import loader
from haedal.rules.sasakki import scoring
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.text import Text
    from haedal.ui.screen import Choice, Screen

TOPICS = ("plays", "bombs", "trick", "cha", "teams", "points")
PICTURES = {"bombs": ("pig", "black-pig"), "teams": ("i-sasakki", "pig"), "points": ("trophy",)}
_RULES = {"bombs": ("bombs",), "trick": ("direction", "first-lead"), "cha": ("window", "after-cha")}
# The red tens' seats, when seats finish in their own order: one for each row of the score table
_SCORE_ROWS = ((0, 1), (0, 2), (0, 3), (0, 0), (1, 1), (3, 3))


def help_body(text: Text, topic: str, rules: HouseRules) -> str:
    parts = [text("help." + topic + ".body")]
    parts += [text("rule." + name + "." + rules[name] + ".more") for name in _RULES.get(topic, ())]
    if topic == "points":
        for index, reds in enumerate(_SCORE_ROWS):
            result = (0, 1, 2, 3) + reds + (1,)
            points = scoring.points(result, rules["pig-stake"])
            other = 0 if 0 not in reds else 1 if 1 not in reds else 2
            sums = text("help.each", own=signed(points[reds[0]]), other=signed(points[other]))
            parts.insert(
                index,
                text("help.row." + scoring.outcome(result))
                + " :: "
                + (sums if points[0] else text("help.draw")),
            )
    return "\n".join(parts)


def help_choices(screen: Screen, rules: HouseRules) -> list[Choice]:
    return [screen.choice("judge", lambda: loader.load("screens.sasakki.judge").ask(screen.app, rules))]
