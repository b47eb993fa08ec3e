"""Everything about the match that is not its next entry."""

from __future__ import annotations

from haedal.screens.base import RESEATED
from haedal.screens.playing import Playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page


class Menu(Playing):
    """From the top: what the table looks at, what it changes in this game, and the tools."""

    def draw(self, page: Page) -> None:
        from haedal.ui.tiles import lay_out_menu  # here, so that it is unloaded under another screen

        app, match = self.app, self.match
        game = match.game
        first = [
            self.choice(name, app.open, name, match)
            for name in ("sheet", "story")
            if hasattr(game, "tallies")
        ]
        if game.over and match.recall(RESEATED):  # the table has been seated for the next match
            first.append(self.choice("players", app.open, "players", game.seats))
        else:
            first.append(self.choice("players", app.open, "seating"))
        tools = [self.choice("dice", app.open, "dice"), self.choice("settings", app.open, "settings")]
        if len(game.HOUSE_RULES) > len(game.FIXED_RULES) and not game.ended:
            tools.insert(0, self.choice("rules", app.open, "house_rules", game.NAME, match))
        if self.hooks.topics:
            tools.append(self.choice("help", app.open, "help", game.NAME, game.rules))
        footer = [self.choice("back", app.show_match), self.choice("home", app.show_home)]
        if match.can_redo:
            footer.insert(1, self.choice("redo", self.redo))
        self.row(page, footer + [self.choice("new-match", self._again)])
        # With keys, Next goes round from the last to the first, and a question guards a new match.
        page.likely = "back" if app.board.has_touch else "new-match"
        if (charge := app.board.battery()) is not None:
            from haedal.ui import battery

            x, y, width, _ = page.take(battery.HEIGHT)
            battery.draw_battery(page, charge, x + width - battery.WIDTH, y, False)
        own = self.hooks.menu_choices(self)
        first += [choice for choice in own if choice[0] in self.hooks.pictured]
        own = [choice for choice in own if choice not in first]
        lay_out_menu(page, first, own, tools, self.hooks.surface)

    def _again(self) -> None:
        from haedal.screens.starting import again

        again(self.app)


SCREEN = Menu
