"""What the table chose last time, and the start of a new match."""

from __future__ import annotations

from haedal.games import Part
from haedal.rules import GAMES, game_class
from haedal.ui.screen import START, WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.game import HouseRules
    from haedal.ui.screen import Choice


def seated(app: App) -> tuple[str, ...]:
    """The four seats' names; an empty one is the seat's colour."""
    return app.store.get("names", ("", "", "", ""))


def remembered_rules(app: App, game: str) -> HouseRules:
    stored = dict(app.store.get("rules." + game, ()))
    rules = {}
    for name, default, values in game_class(game).HOUSE_RULES:
        # A record may run on for ever, but a table wants an end: the first value is the device's default.
        rules[name] = stored.get(name, values[0] if isinstance(default, str) else default)
    return rules


def remembered(app: App, game: str) -> tuple[HouseRules, int, tuple[str, ...]]:
    """The house rules, the way to play and the players."""
    store = app.store
    count = store.get("seats." + game, Part(game).PLAYERS)[0]
    return remembered_rules(app, game), store.get("way." + game, (0,))[0], seated(app)[:count]


def confirm(app: App, choices: list[Choice]) -> None:
    warning = app.text("new.warning")
    mark = app.store.state.bookmark
    if mark and mark.game in GAMES and Part(mark.game).GIVING_UP:
        warning = app.text(Part(mark.game).GIVING_UP) + " " + warning
    app.open("choose", app.text("new.question"), choices, warning)


def again(app: App) -> None:
    """A new match for the same table, by the same rules."""
    match = app.match
    game = match.game.NAME
    same = (game, match.game.rules, match.recall(WAY, 0), match.names)
    choices: list[Choice] = [
        (name, app.text("do." + name), (start, app) + same + (index,))
        for index, name in enumerate(Part(game).STARTS)
    ]
    if app.store.is_under_way:
        confirm(app, choices)
    else:
        app.open("choose", app.text("new.question"), choices)


def start(app: App, game: str, rules: HouseRules, way: int, names: tuple[str, ...], button: int) -> None:
    match = app.store.start_match(game, rules, names)
    for key, value in ((WAY, way), (START, button)):
        if value:
            match.remember(key, value)
    app.notice = ""
    app.show_match()
    app.between_deals = True
