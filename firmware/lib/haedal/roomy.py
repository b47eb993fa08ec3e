"""Puts a large heap to use. A first Pico never loads this."""

from __future__ import annotations

import gc
import sys

from adafruit_ticks import ticks_diff

from haedal import COMPUTER_PLAYERS
from haedal.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App

# On a board, the installer lists here the modules that each game may need, those that "any" match needs, the
# "rest" of what a match can lead to, and what only "home" does.
PRELOAD: dict[str, str] = {}
_CHORE_MS = 80  # the most that one takes
_UNREAD_MS = 120  # a chore that begins so soon after a new screen is over before anyone has read it
_IDLE_MS = 5000  # by then the table is busy with its cards


class Chores:
    """Does between presses what one would otherwise wait for: collecting garbage, and importing code."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._page = app.page
        self._screen, self._is_new, self._painted_at = "", False, app.board.ticks()
        self._lists = {key: names.split() for key, names in PRELOAD.items()}
        self._to_load: list[str] = []
        self._rest: list[str] = []  # which can wait until nobody is about to press
        self._loaded_for = ("", "")
        self._look_ahead()
        self._show_match, app.show_match = app.show_match, self._make_way  # type: ignore[method-assign]
        if hasattr(app.board, "attend"):  # its glass tells fingers apart, and must know where the plates are
            app.board.attend(app)

    def do_one(self, spare_ms: int) -> bool:
        """Returns whether it did. None is begun that would hold up a note or an animation's next frame."""
        app = self._app
        if spare_ms < _CHORE_MS:
            return False
        if app.page is not self._page:
            self._page, self._painted_at = app.page, app.board.ticks()
            self._screen, self._is_new = app.screen.name, app.screen.name != self._screen
            self._look_ahead()
            gc.collect()
            return True
        waiting = self._to_load or (self._rest if self._rest and self._is_left_alone() else None)
        if waiting and not app.frame:
            __import__(waiting.pop(0))
            return True
        return False

    def _is_left_alone(self) -> bool:
        since = ticks_diff(self._app.board.ticks(), self._painted_at)
        return since >= _IDLE_MS or (self._is_new and since < _UNREAD_MS)

    def _make_way(self, notice: str | None = None, keep_reader: bool = False) -> None:
        """Before a match's screen is imported, which may find no room beside another game's."""
        self._load_for(_latest_game(self._app), self._loaded_for[1])
        self._show_match(notice, keep_reader)

    def _look_ahead(self) -> None:
        self._load_for(_game_at_hand(self._app), "home" if self._app.stack[0].name == "home" else "rest")

    def _load_for(self, game: str, later: str) -> None:
        """Any other code is let go, which leaves room for a press's garbage and shortens a collection."""
        if (game, later) == self._loaded_for:
            return
        self._loaded_for = (game, later)
        lists = self._lists
        self._to_load, self._rest = lists.get(game, []) + lists.get("any", []), list(lists.get(later, []))
        wanted = dict.fromkeys(self._to_load + self._rest)
        for names in lists.values():
            for name in names:
                if name in sys.modules and name not in wanted:
                    del sys.modules[name]


def _game_at_hand(app: App) -> str:
    """The one that is being set up, the likeliest to be played alone, or else the latest."""
    for screen in app.stack:
        if screen.name == "setup":
            return screen.game_name  # type: ignore[attr-defined]
        if COMPUTER_PLAYERS and screen.name == "alone.start":
            latest = _latest_game(app)
            return latest if latest.endswith(".alone") else GAMES[0] + ".alone"
    return _latest_game(app)


def _latest_game(app: App) -> str:
    """Played alone, it is GAME.alone."""
    mark = app.store.state.bookmark
    if COMPUTER_PLAYERS and mark:
        from haedal.screens.chair.sitting import CHAIR

        if CHAIR in mark.memory:
            return mark.game + ".chair"
    return mark.game if mark else ""
