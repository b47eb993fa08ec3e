"""The games, the dice, and the way back to the match."""

from __future__ import annotations

from haedal.navigator import screen_module
from haedal.rules import GAMES
from haedal.screens.base import Screen
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page


class Home(Screen):
    def draw(self, page: Page) -> None:
        app, text = self.app, self.text
        page.sprite("logo", 30, 2, 2)
        page.text(text("home.title"), 160, 12, GOLD, BIG, LEFT)
        page.text(text("home.motto"), 160, 42, GREY, align=LEFT, room=156)
        tiles = GAMES + ("dice",)
        pitch = 138 // ((len(tiles) + 1) // 2)
        for index, name in enumerate(tiles):
            x, y = index % 2 * 162, 66 + index // 2 * pitch
            action = (app.open, "setup", name) if name in GAMES else (app.open, name)
            page.control(name, (x, y, 158, pitch - 4), action, DIM)
            page.sprite("i-" + name, x + 6, y + (pitch - 52) // 2, 2)
            page.text(text("game." + name), x + 106, y + (pitch - 15) // 2, size=BOLD, room=98)
        footer = [self.choice("settings", app.open, "settings"), self.choice("judge", self._judge)]
        if app.store.state.bookmark:
            footer += [self.choice("history", app.open, "history"), self.choice("resume", self._resume)]
            page.likely = "resume"
        self.row(page, footer)

    def _judge(self) -> None:
        rules = screen_module("starting").remembered_rules(self.app, "sasakki")
        screen_module("sasakki.judge").ask(self.app, rules)

    def _resume(self) -> None:
        if self.app.store.match:
            self.app.show_match()


SCREEN = Home
