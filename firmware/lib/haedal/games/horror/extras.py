"""Horror Card 6's lines of the menu."""

from __future__ import annotations

from haedal.games.horror import JUST_ROLL, WAYS
from haedal.rules import events
from haedal.rules.horror import rolls
from haedal.ui.screen import WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.ui.playing import Playing
    from haedal.ui.screen import Choice


def menu_choices(menu: Playing) -> list[Choice]:
    app, game = menu.app, menu.match.game
    if game.over:
        return [menu.choice("ending", app.open, "horror.ending", True)]
    ways = [(name, menu.text("way." + name), (_play, menu, way)) for way, name in enumerate(WAYS)]
    found = [menu.choice("way", app.open, "choose", menu.text("setup.way"), ways)]
    if game.is_open:
        abandon = [menu.choice("abandon", menu.enter, (events.ABANDON,))]
        warning = menu.text("new.forbidden") + " " + menu.text("new.abandon")
        found.append(menu.choice("sets", app.open, "horror.sets"))
        if game.check((events.RECOUNT, 0, 0, 0, 0)) is None:
            found.append(menu.choice("recount", _ask_hands, menu))
        found += [
            menu.choice("counts", _ask_counts, menu),
            menu.choice("abandon", app.open, "choose", menu.text("new.abandon-question"), abandon, warning),
        ]
    return found


def _play(menu: Playing, way: int) -> None:
    match = menu.match
    rolls.keep_old(match, match.recall(WAY) == JUST_ROLL and not match.game.is_open)
    match.remember(WAY, way)
    if WAYS[way] == "just-roll" and menu.match.game.is_open:
        menu.app.notice = menu.text("way.next-game")
    menu.app.show_match()


def _ask_hands(menu: Playing) -> None:
    game: Any = menu.match.game
    table = game.table

    def record(hands: tuple[int, ...]) -> None:
        if list(hands) == table.hands:
            menu.app.show_match()
        else:
            menu.enter((events.RECOUNT,) + hands)

    menu.app.open("horror.correct", tuple(table.hands), record, table.hell)


def _ask_counts(menu: Playing) -> None:
    """The table has the last word: its counts replace the turns entered."""
    game: Any = menu.match.game
    before = game.totals

    def record(counts: tuple[int, ...]) -> None:
        if menu.enter((events.ABANDON,), (events.RESULT,) + counts):
            menu.app.open("horror.ranking", before)

    menu.app.open("horror.correct", game.table.counts(), record)
