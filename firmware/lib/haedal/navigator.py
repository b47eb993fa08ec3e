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
        self._needed: list[list[str]] = []  # for each screen, the modules that were loaded once it opened
        self._usual: tuple[str, ...] = ()
        self._kept = _ALWAYS  # the usual screens' modules

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def open(self, name: str, *arguments: Any) -> None:
        """Puts the SCREEN of that module on top."""
        try:
            module = screen_module(name)
        except MemoryError:
            self.make_room()
            module = screen_module(name)
        screen = module.SCREEN(self, *arguments)
        screen.name = name
        self.stack.append(screen)
        self._needed.append(memory.loaded(_SCREENS))
        screen.opened()

    def close(self) -> None:
        self.back_to(self.stack[-2])

    def back_to(self, screen: Screen) -> None:
        count = self.stack.index(screen) + 1
        if count < len(self.stack):
            del self.stack[count:], self._needed[count:]
            _unload_all_but(self._needed[-1])

    def make_room(self) -> None:
        raise NotImplementedError

    def _keep_only(self, screen: Screen) -> None:
        self.back_to(screen)
        if len(self.stack) > 1:
            self.stack, self._needed = [screen], [self._kept]
            _unload_all_but(self._kept)

    def _start_afresh(self, game: str, usual: tuple[str, ...]) -> None:
        """Closes every screen. The usual ones are loaded now, and stay, since loading takes time."""
        self.stack, self._needed = [], []
        memory.drop_rules_but(game)
        _unload_all_but(self._kept if usual == self._usual else _ALWAYS)
        if usual != self._usual:
            for name in usual:
                screen_module(name)
            self._usual, self._kept = usual, memory.loaded(_SCREENS)


def _unload_all_but(kept: list[str]) -> None:
    memory.unload([name for name in memory.loaded(_SCREENS) if name not in kept])
