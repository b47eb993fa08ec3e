"""A module for each name in `haedal.rules.GAMES`, with its subclass of `Notation` as `NOTATION`."""

from functools import cache
from importlib import import_module

from haedal.rules import game_class
from host_sim.records.notation import Notation


@cache
def notation(game: str) -> Notation:
    """Raises ValueError for a game that the rules do not know."""
    return import_module(f"{__name__}.{game_class(game).NAME}").NOTATION(game)
