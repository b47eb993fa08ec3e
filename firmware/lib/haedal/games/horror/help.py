"""Horror Card 6's pages of help."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.text import Text

TOPICS = ("turn", "sun", "bonus", "flames")
PICTURES = {
    "turn": ("sun", "moon"),
    "sun": ("sun",) * 5,
    "bonus": ("vampire", "ghost", "werewolf", "demon", "clown", "mummy"),
    "flames": ("candle", "candle", "candle", "snuffed", "cold"),
}
_RULES = {"turn": ("targets",), "sun": ("sun", "burn")}


def help_body(text: Text, topic: str, rules: HouseRules) -> str:
    parts = [text("help." + topic + ".body", **rules)]
    parts += [text("rule." + name + "." + rules[name] + ".more") for name in _RULES.get(topic, ())]
    if topic == "sun" and rules["sun"] == "forced":
        parts.append(text("help.five-suns"))
    return "\n".join(parts)
