"""Changing which match is the current one."""

from __future__ import annotations

from haedal.store.segment import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.journal import Store
    from haedal.store.match import Match
    from haedal.store.state import Bookmark


def resume(store: Store, game: str) -> Match | None:
    mark = store.state.bookmarks.get(game)
    if not (mark and mark.names):
        return None
    if mark is not store.state.bookmark:
        store.shelve(True)
        make_current(store, mark)
    return store.match


def make_current(store: Store, mark: Bookmark) -> None:
    # Twice, because without this record the entries that follow would be taken for another match's.
    for _ in range(2):
        store.append(MATCH, mark.values(mark.names))
        mark = store.state.bookmarks[mark.game]
