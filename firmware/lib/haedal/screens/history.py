"""The stored matches, newest first."""

from __future__ import annotations

from haedal.games import Part
from haedal.ui.screen import Screen
from haedal.view.style import BOLD, DIM, GREY, LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.page import Page

_ROWS = 4


class History(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._numbers = app.store.match_numbers()
        self._numbers.reverse()
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._lines = [self._summary(number) for number in self._numbers[first : first + _ROWS]]

    def _summary(self, number: int) -> tuple[int, str, str]:
        """Its number, its game, and who won."""
        try:
            match = self.app.store.open_match(number)
        except ValueError:
            return number, "", self.text("history.unreadable")
        names, winners = self.app.names(match.names), match.game.winners
        if len(winners) == 1:
            return number, match.game.NAME, self.text("final.wins", name=names[winners[0]])
        return number, match.game.NAME, self.text("final.shared" if winners else "final.unfinished")

    def draw(self, page: Page) -> None:
        self.title(page, self.text("do.history"))
        for index, (number, game, outcome) in enumerate(self._lines):
            y = 26 + 44 * index
            heading = self.text("history.match", number=number)
            if game:
                page.control("match" + str(number), (0, y, 320, 40), (self._open, number), DIM)
                page.sprite(Part(game).ICON, 8, y + 8)
                heading += " · " + self.text("game." + game)
            page.text(heading, 42, y + 6, size=BOLD, align=LEFT)
            page.text(outcome, 42, y + 22, GREY, align=LEFT)
        footer = [self.back_choice()]
        if self._first + _ROWS < len(self._numbers):
            footer.append(self.choice("earlier", self._turn_to, self._first + _ROWS))
        if self._first:
            footer.append(self.choice("later", self._turn_to, self._first - _ROWS))
        self.row(page, footer)

    def _open(self, number: int) -> None:
        try:
            match = self.app.store.open_match(number)
        except ValueError:  # given up for room since the list was made
            self._turn_to(self._first)
        else:
            self.app.open("final", match)


SCREEN = History
