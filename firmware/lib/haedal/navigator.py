"""The stack of screens. A Pico has no room for all their code, so it is loaded and let go as they come."""

from __future__ import annotations

import sys

from haedal import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.screens.base import Screen

_SCREENS = "haedal.screens."
_ALWAYS = [_SCREENS + "base", _SCREENS + "playing"]


def screen_module(name: str) -> Any:
    """A module under screens/, such as "menu" or "horror.turn"."""
    name = _SCREENS + name
    return sys.modules.get(name) or __import__(name, None, None, ("SCREEN",))


class Navigator:
    def __init__(self) -> None:
        self.stack: list[Screen] = []
        self._before: list[list[str]] = []  # for each screen, the modules that were loaded before it opened
        self._bottoms: tuple[str, ...] = ()

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def open(self, name: str, *arguments: Any) -> None:
        """Puts the SCREEN of that module on top."""
        before = self._before[0] if len(self.stack) == 1 else memory.loaded(_SCREENS)
        try:
            module = screen_module(name)
        except MemoryError:
            self.make_room()
            module = screen_module(name)
        screen = module.SCREEN(self, *arguments)
        screen.name = name
        self.stack.append(screen)
        self._before.append(before)
        screen.opened()

    def close(self) -> None:
        self.back_to(self.stack[-2])

    def back_to(self, screen: Screen) -> None:
        self._keep(self.stack.index(screen) + 1)

    def make_room(self) -> None:
        raise NotImplementedError

    def _keep(self, count: int) -> None:
        if count < len(self.stack):
            _unload_all_but(self._before[count])
            del self.stack[count:], self._before[count:]

    def _keep_only(self, screen: Screen) -> None:
        self.back_to(screen)
        del self.stack[:-1], self._before[1:]

    def _start_afresh(self, game: str, bottoms: tuple[str, ...]) -> None:
        """Closes every screen. Those that take turns at the bottom of the stack stay loaded together."""
        self._keep(0)
        memory.drop_rules_but(game)
        if bottoms != self._bottoms:
            self._bottoms = bottoms
            _unload_all_but(_ALWAYS)
            for name in bottoms:
                screen_module(name)


def _unload_all_but(kept: list[str]) -> None:
    memory.unload([name for name in memory.loaded(_SCREENS) if name not in kept])
