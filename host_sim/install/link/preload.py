"""Gives haedal.roomy the lists of modules that a board with a large heap imports before they are needed."""

import ast
import re
from collections.abc import Iterable

from haedal.rules import GAMES
from host_sim.install.link.players import is_theirs

# Whatever the game, in this order: first the way from Home into a match
_ANY_MATCH = (
    r"screens\.(setup|alone\.starting)$|ui\.tiles$|(rules|games)\.\w+(\.game)?$",
    r"screens\.(chair\.sitting|house_rules|players|menu|choose|seats|refused|final)$|store\.(season|names)$",
)
_SHARED = r"(screens|ui)\.|view\.(chart|overprint)$|store\.(?!recovery)"
_SELDOM_IN_A_MATCH = re.compile(
    r"screens\.(history|season|standing|learn|practice|language|self_test|clock|fault)$"
    r"|screens\.(alone\.start|chair\.three)$|store\.(room|season_edits)$"
)


def with_preload_list(packed: dict[str, str], numbers: dict[str, str]) -> dict[str, str]:
    if "haedal.roomy" not in numbers:  # only a part of the firmware is being linked
        return packed
    lists = {game: " ".join(order) for game, order in _lists(packed, numbers).items()}
    roomy = numbers["haedal.roomy"]
    return packed | {roomy: f"{packed[roomy]}PRELOAD = {lists!r}\n"}


def _lists(packed: dict[str, str], numbers: dict[str, str]) -> dict[str, list[str]]:
    """The shared lists, and by a bookmark's name what each game needs: at a table, and played alone.

    GAME.chair is a table at which Haedal plays.
    """
    names = sorted(name.removeprefix("haedal.") for name in numbers)
    theirs = [name for name in names if is_theirs("haedal." + name)]
    usual = [name for name in names if name not in theirs]

    def matching(among: list[str], *patterns: str) -> list[str]:
        found = [numbers["haedal." + name] for one in patterns for name in among if re.match(one, name)]
        return _after_their_imports(found, packed, {})

    offers = [name for name in theirs if re.match(r"screens\.(chair|alone\.start)", name)]
    shared = usual + offers
    lists = {"any": matching(shared, *_ANY_MATCH)}
    for key, among in (
        ("home", shared),
        ("rest", [one for one in shared if not _SELDOM_IN_A_MATCH.match(one)]),
    ):
        lists[key] = [name for name in matching(among, _SHARED) if name not in lists["any"]]
    any_alone = matching(theirs, r"screens\.alone", r"rules\.whole")
    for game in GAMES:
        lists[game] = matching(usual, rf"games\.{game}\.table$", rf"games\.{game}\.", rf"rules\.{game}\.")
        if alone := matching(theirs, rf"games\.{game}\.alone", rf"(players|rules)\.{game}\b"):
            lists[game + ".alone"] = any_alone + alone
        if chair := matching(theirs, rf"games\.{game}\.chair"):
            lists[game] += matching(theirs, rf"games\.{game}\.chair$")
            lists[game + ".chair"] = chair + lists[game]
    return lists


def _after_their_imports(names: Iterable[str], packed: dict[str, str], order: dict[str, None]) -> list[str]:
    """So that no one import keeps the glass unread for long."""
    for name in names:
        if name not in order:
            _after_their_imports(sorted(_imported(packed[name]) & packed.keys()), packed, order)
            order[name] = None
    return list(order)


def _imported(text: str) -> set[str]:
    """As the module is loaded. `from a import b` gives both `a` and `a.b`."""
    names: set[str] = set()
    for node in ast.parse(text).body:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names
