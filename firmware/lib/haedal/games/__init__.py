"""How each game meets the shared screens. `defaults` declares all that a game can supply."""

from __future__ import annotations

from haedal import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Part:
    """A game's package, or one of the modules that it lists in PARTS, with defaults for what it lacks."""

    def __init__(self, game: str, part: str = "") -> None:
        self._own = package = loader.keep("games." + game, loader.RULES)
        if part in package.PARTS:
            self._own = loader.load("games." + game + "." + part)

    def __getattr__(self, name: str) -> Any:
        if hasattr(self._own, name):
            return getattr(self._own, name)
        return getattr(loader.keep("games.defaults", loader.USUAL), name)
