"""House rules as the table reads them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.text import Text


def goal(text: Text, game: str, rules: HouseRules) -> str:
    """What ends the match."""
    return text("goal." + rules.get("until", game), **rules)


def value_of(text: Text, name: str, value: int | str) -> str:
    return text("rule." + name + "." + value) if isinstance(value, str) else str(value)
