"""The stack of screens. A screen's code is loaded when it opens, and let go when it closes."""

from __future__ import annotations

from haedal import memory
from haedal.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.screens.base import Screen

_SCREENS = "haedal.screens."
_ALWAYS = [_SCREENS + "base", _SCREENS + "playing"]


def screen_module(name: str) -> Any:
    """A module under screens/, such as "menu" or "horror.turn"."""
    return __import__(_SCREENS + name, None, None, ("SCREEN",))


class Navigator:
    def __init__(self) -> None:
        self.stack: list[Screen] = []
        self._modules: list[list[str]] = []  # what each screen's opening loaded

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def open(self, name: str, *arguments: Any) -> None:
        """Puts the SCREEN of that module on top."""
        screen = screen_module(name).SCREEN(self, *arguments)
        screen.name = name
        self.stack.append(screen)
        self._modules.append(self._unclaimed())
        screen.opened()

    def close(self) -> None:
        self.back_to(self.stack[-2])

    def back_to(self, screen: Screen) -> None:
        self._keep(self.stack.index(screen) + 1)

    def _start_afresh(self, game: str) -> None:
        """Closes every screen, and lets go of the rules of every game but that one."""
        self._keep(0)
        for other in GAMES:
            if other != game:
                memory.unload(memory.loaded("haedal.rules." + other))

    def _keep(self, count: int) -> None:
        if count < len(self.stack):
            del self.stack[count:], self._modules[count:]
            memory.unload(self._unclaimed())

    def _unclaimed(self) -> list[str]:
        claimed = sum(self._modules, _ALWAYS)
        return [name for name in memory.loaded(_SCREENS) if name not in claimed]
