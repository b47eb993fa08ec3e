"""House rules as a record or the command line gives them, checked against the game's own list."""

import re
from collections.abc import Sequence
from typing import Any

from haedal.rules import game_class
from host_sim.records.faults import Unreadable, listed, quoted
from host_sim.records.vocabulary import means

HouseRules = dict[str, Any]

# The firmware keeps a match's end among its house rules; a record gives it the `until` line.
_UNTIL = ("until", "limit")


def read_rule(game: str, words: list[str]) -> HouseRules:
    if len(words) != 2:
        raise Unreadable("A house rule is a name and one value.")
    known = {name: values for name, _, values in game_class(game).HOUSE_RULES if name not in _UNTIL}
    for name, values in known.items():
        if means(words[:1], name):
            return {name: _value(f"The house rule {name}", words[1], values)}
    raise Unreadable(f"{quoted(words[0])} is not a house rule of {game}, which has {listed(list(known))}.")


def read_until(game: str, words: list[str]) -> HouseRules:
    known = {name: values for name, _, values in game_class(game).HOUSE_RULES}
    if "until" not in known:
        raise Unreadable('Only Sasakki has an "until" line.')
    if len(words) != 2:
        raise Unreadable('"until" takes points, deals, minutes or chips, and then one number.')
    ends = [end for end in known["until"] if end != "never"]
    return {
        "until": _value('The word after "until"', words[0], ends),
        "limit": _value("The limit", words[1], known["limit"]),
    }


def names_a_setting(game: str, words: list[str]) -> bool:
    """Whether a line is a `rule` or `until` line, whatever its value. "Rule of three" is not."""
    known = {name: values for name, _, values in game_class(game).HOUSE_RULES}
    seconds = {"rule": known, "until": known.get("until", ())}.get(words[0].casefold(), ())
    return len(words) == 3 and any(means(words[1:2], second) for second in seconds)


def _value(subject: str, word: str, allowed: Sequence[Any]) -> Any:
    value = int(word) if re.fullmatch("[0-9]{1,9}", word) else word.casefold()
    # A range would compare a word with each of its numbers, and a limit has a million.
    if isinstance(value, type(allowed[0])) and value in allowed:
        return value
    if isinstance(allowed, range):
        choices = f"a whole number from {allowed[0]} to {allowed[-1]}"
    else:
        choices = listed([str(one) for one in allowed], "or")
    raise Unreadable(f"{subject} must be {choices}, not {quoted(word)}.")


def changed_rules(game: str, rules: HouseRules) -> HouseRules:
    """The house rules that differ from the default, in the game's order."""
    return {
        name: rules[name]
        for name, default, _ in game_class(game).HOUSE_RULES
        if name not in _UNTIL and rules[name] != default
    }
