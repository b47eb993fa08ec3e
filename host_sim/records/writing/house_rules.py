"""House rules as a record spells them."""

from __future__ import annotations

from haedal.rules import game_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.rules.game import HouseRules

    Settings = list[tuple[str, Any]]  # in order, which a dict on MicroPython is not

# The firmware keeps a match's end among its house rules; a record gives it the `until` line.
UNTIL = ("until", "limit")
NO_END = "never"


def changed_rules(game: str, rules: HouseRules) -> Settings:
    """The house rules that differ from the default, in the game's order."""
    return [
        (name, rules[name])
        for name, default, _ in game_class(game).HOUSE_RULES
        if name not in UNTIL and rules[name] != default
    ]


def goal_of(rules: HouseRules) -> str:
    """What follows `until`; empty for a match that goes on until `end`."""
    return "" if rules.get("until", NO_END) == NO_END else f"{rules['until']} {rules['limit']}"


def write_changes(changes: Settings, rules: HouseRules) -> list[str]:
    """What follows `change`, a line each. `rules` are those in force after the changes."""
    lines = [f"{name} {value}" for name, value in changes if name not in UNTIL]
    return lines + [goal_of(rules) or f"until {NO_END}"] * (len(lines) < len(changes))
