"""Changing the current match: starting one, or going back to another game's."""

from __future__ import annotations

from haedal import loader
from haedal.store import season
from haedal.store.segment import MATCH
from haedal.store.state import ASIDE, Bookmark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.game import Game
    from haedal.store.codec import Values
    from haedal.store.journal import Store
    from haedal.store.match import Match


class Start:
    """The slow part of starting a match, which a screen does ahead of the press.

    `memory` is what the match is to remember. The matches of the games in `going` are deleted.
    """

    def __init__(self, store: Store, game: str, going: Sequence[str] = ()) -> None:
        if store.outdated:
            loader.load("store.upgrade").upgrade(store)
        self.memory: Values = ()
        self.going = [name for name in going if name != game]
        self.pages = {name: season.pages_of(season.standings(store, name)) for name in self.going + [game]}


def start_match(store: Store, game: Game, names: tuple[str, ...], start: Start | None) -> Bookmark:
    start = start or Start(store, game.NAME)
    if store.is_full:
        loader.load("store.upkeep").clear_the_way(store, start.going + [game.NAME])
    for name in start.going:
        old = store.state.bookmarks.get(name)
        mark = season.holder(name, old.number if old else 0)
        season.write(store, mark, start.pages[name])
        store.append(MATCH, mark.values(()) + (() if old is store.state.bookmark else ASIDE))
    rules = tuple(sorted(game.rules.items()))
    mark = Bookmark((store.state.match_number + 1, 0, game.NAME, rules, names, start.memory, 0, 0, (), 0))
    season.write(store, mark, start.pages[game.NAME])
    _make_current(store, mark)
    if store.is_full or "crowded" in store.problems:
        store.check_crowding()
    return store.state.bookmarks[game.NAME]


def resume(store: Store, game: str) -> Match | None:
    mark = store.state.bookmarks.get(game)
    if not (mark and mark.names):
        return None
    if mark is not store.state.bookmark:
        store.shelve(True)
        _make_current(store, mark)
    return store.match


def _make_current(store: Store, mark: Bookmark) -> None:
    # Twice, because without this record the entries that follow would be taken for another match's.
    for _ in range(2):
        store.append(MATCH, mark.values(mark.names))
        mark = store.state.bookmarks[mark.game]
