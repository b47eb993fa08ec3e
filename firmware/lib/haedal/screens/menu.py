"""Everything about the match that is not its next entry."""

from __future__ import annotations

from haedal import loader
from haedal.games import Part
from haedal.ui.playing import Playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page


class Menu(Playing):
    def draw(self, page: Page) -> None:
        app, match = self.app, self.match
        game = match.game
        choices = Part(game.NAME, "extras").menu_choices(self)
        if hasattr(game, "tallies"):
            choices = [
                self.choice("sheet", app.open, "sheet", match),
                self.choice("story", app.open, "story", match),
            ] + choices
        if "help" in Part(game.NAME).PARTS:
            choices.append(self.choice("help", app.open, "help", game.NAME, game.rules))
        choices += [
            self.choice("players", app.open, "players", game.seats, match),
            self.choice("settings", app.open, "settings"),
            self.choice("new-match", self._again),
        ]
        self.grid(page, choices, 0, 3 if len(choices) > 6 else 2)
        footer = [self.choice("back", app.show_match), self.choice("home", app.show_home)]
        if match.can_redo:
            footer.insert(1, self.choice("redo", self.redo))
        self.row(page, footer)

    def _again(self) -> None:
        loader.load("ui.starting").again(self.app)


SCREEN = Menu
