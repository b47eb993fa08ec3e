"""Takes saves from format 1 to format 2. Every step can be cut short and done again.

The archived segments stay as they are. The log is moved, so that its header has the new version, and the
matches in the ring become each game's season. The current match's bookmark is the last thing to change.
"""

from __future__ import annotations

from haedal.rules import GAMES
from haedal.store import season, season_edits
from haedal.store.state import NOT_ADDED_UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.journal import Store


def upgrade(store: Store) -> None:
    state = store.state
    current = state.bookmark
    if current and current.season == NOT_ADDED_UP:
        games = [game for game in GAMES if game not in state.bookmarks] + [current.game]
        tables: dict[str, list[season.Standing]] = {game: [] for game in games}
        season.add_up_the_ring(store, tables)
        for game in games:
            if tables[game] or game == current.game:
                season_edits.replace(store, season_edits.copy_of(store, game), tables[game])
    store.outdated = False
