"""Starting a match, which puts the one that it replaces into the season."""

from __future__ import annotations

from haedal import loader
from haedal.store import season
from haedal.store.segment import MATCH
from haedal.store.state import ASIDE, Bookmark
from haedal.store.switching import make_current

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.game import Game
    from haedal.store.codec import Values
    from haedal.store.journal import Store


class Start:
    """A match about to start. Making one is the slow part, so a screen does that ahead of the press.

    `memory` is what the match is to remember. The matches of the games in `going` may be deleted for it.
    """

    def __init__(self, store: Store, game: str, going: Sequence[str] = ()) -> None:
        if store.outdated:
            loader.load("store.upgrade").upgrade(store)
        self.game, self.going = game, tuple(going)
        self.memory: Values = ()
        self._pages = {
            name: season.pages_of(season.standings(store, name)) for name in set(self.going + (game,))
        }

    def begin(self, store: Store, game: Game, names: tuple[str, ...]) -> Bookmark:
        if store.is_full:
            loader.load("store.upkeep").clear_the_way(store, self.going + (self.game,))
        for name in self.going:
            old = store.state.bookmarks.get(name)
            if old and name != self.game:
                mark = season.holder(name, old.number)
                season.write(store, mark, self._pages[name])
                store.append(MATCH, mark.values(()) + (() if old is store.state.bookmark else ASIDE))
        rules = tuple(sorted(game.rules.items()))
        mark = Bookmark((store.state.match_number + 1, 0, self.game, rules, names, self.memory, 0, 0, (), 0))
        season.write(store, mark, self._pages[self.game])
        make_current(store, mark)
        if store.is_full or "crowded" in store.problems:
            store.check_crowding()
        return store.state.bookmarks[self.game]
