"""The stack of screens. A Pico has no room for all their code, so it is loaded and let go as they come.

Loading takes time, so the screens that a game keeps coming back to are kept at hand.
"""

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
        # For each screen that is not at hand, the modules that were loaded before it opened
        self._before: list[list[str] | None] = []
        self._bottoms: tuple[str, ...] = ()
        self._kept = _ALWAYS  # the modules that those need
        self._at_hand: tuple[str, ...] = ()
        self._fetched = 0  # how many of those are loaded

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def open(self, name: str, *arguments: Any) -> None:
        """Puts the SCREEN of that module on top."""
        before = None
        if self.stack and name not in self._at_hand + self._bottoms:
            if len(self.stack) == 1:
                self._unload_all_but(self._kept)
            before = memory.loaded(_SCREENS)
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

    def _keep_only(self, screen: Screen) -> None:
        self.back_to(screen)
        self.stack, self._before = [screen], [None]

    def make_room(self) -> None:
        self._unload_all_but(self._kept)
        self._fetched = len(self._at_hand)

    def _keep(self, count: int) -> None:
        visits = [before for before in self._before[count:] if before is not None]
        del self.stack[count:], self._before[count:]
        if visits:
            self._unload_all_but(visits[0])

    def _start_afresh(self, game: str, bottoms: tuple[str, ...], at_hand: tuple[str, ...]) -> None:
        """Closes every screen. `bottoms` are those that can lie at the bottom of the stack from now on."""
        self._keep(0)
        if bottoms != self._bottoms:
            self._unload_all_but(_ALWAYS)
            for name in bottoms:
                screen_module(name)
            self._bottoms, self._kept, self._at_hand = bottoms, memory.loaded(_SCREENS), at_hand
        memory.drop_rules_but(game)

    def _fetch(self) -> bool:
        """Loads one more of the screens to keep at hand. Returns whether there was one."""
        if self._fetched == len(self._at_hand) or any(self._before):
            return False
        self._fetched += 1
        try:
            screen_module(self._at_hand[self._fetched - 1])
        except MemoryError:
            Navigator.make_room(self)
        return True

    def _unload_all_but(self, kept: list[str]) -> None:
        memory.unload([name for name in memory.loaded(_SCREENS) if name not in kept])
        self._fetched = 0
