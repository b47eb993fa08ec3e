"""Keeps a small heap tidy. A desktop has no need of it, and its imports are slow to repeat."""

from __future__ import annotations

import gc
import sys

from haedal.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_SMALL_HEAP = sys.implementation.name != "cpython"


def collect() -> None:
    if _SMALL_HEAP:
        gc.collect()


def loaded(package: str) -> list[str]:
    return [name for name in sys.modules if name.startswith(package)] if _SMALL_HEAP else []


def unload(names: Iterable[str]) -> None:
    """Lets these modules' code be collected, once no object of theirs is in use."""
    for name in names:
        if _SMALL_HEAP and name in sys.modules:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)


def drop_rules_but(game: str) -> None:
    """There is no room for every game's rules at once."""
    for other in GAMES:
        if other != game and "haedal.rules." + other in sys.modules:
            unload(loaded("haedal.rules." + other))
