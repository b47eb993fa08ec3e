"""The games, the dice, and the way back to the match."""

from __future__ import annotations

from haedal import loader
from haedal.games import Part
from haedal.rules import GAMES
from haedal.ui.screen import Screen
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.page import Page


class Home(Screen):
    _knocks = 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = [Part(name) for name in GAMES]

    def seat(self, seat: int, at: int) -> None:
        self._knocks = loader.load("ui.knock").knock(self.app, self._knocks, seat)

    def draw(self, page: Page) -> None:
        app, text = self.app, self.text
        page.sprite("logo", 30, 2, 2)
        page.text(text("home.title"), 160, 12, GOLD, BIG, LEFT)
        page.text(text("home.motto"), 160, 42, GREY, align=LEFT, room=156)
        tiles, footer = GAMES + ("dice",), [self.choice("settings", app.open, "settings")]
        pitch = 138 // ((len(tiles) + 1) // 2)
        scale = 2 if pitch > 52 else 1
        for index, name in enumerate(tiles):
            x, y = index % 2 * 162, 66 + index // 2 * pitch
            action = (app.open, "setup", name) if name in GAMES else (app.open, name)
            page.control(name, (x, y, 158, pitch - 4), action, DIM)
            icon = self._games[index].ICON if name in GAMES else "i-dice"
            page.sprite(icon, x + 6, y + (pitch - 4 - 24 * scale) // 2, scale)
            page.text(text("game." + name), x + 106, y + (pitch - 15) // 2, size=BOLD, room=98)
        for game in self._games:
            footer += game.home_choices(self)
        if app.store.state.bookmark:
            footer += [self.choice("history", app.open, "history"), self.choice("resume", self._resume)]
            page.likely = "resume"
        self.row(page, footer)

    def _resume(self) -> None:
        if self.app.store.match:
            self.app.show_match()


SCREEN = Home
