"""The evening's story: a graph of the totals, and what each player did."""

from __future__ import annotations

from haedal.games import Part
from haedal.rules import events, sheet
from haedal.rules.game import SEATS
from haedal.ui.playing import Playing
from haedal.view.style import BOLD, DIM, GOLD, GREY, LEFT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from haedal.app import App
    from haedal.store.match import Match
    from haedal.view.page import Page

_GRAPH = (4, 44, 204, 132)
_MOST_POINTS = 34
_LABEL_HEIGHT = 15


class Story(Playing):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self._game: Any = match.game
        self._words = Part(match.game.NAME, "words")
        self._tallies = False
        self._history = self._read_history()

    def _read_history(self) -> list[list[int]]:
        """The totals after each deal, thinned out in a long match."""
        game = self._game
        every = game.numbered // _MOST_POINTS + 1
        points = list(game.points)
        history = [game.totals]
        for row in sheet.corrected(self.match.rows()):
            points = [total - change for total, change in zip(points, sheet.points_of(row))]
            if row[0] != events.PAY and (row[1] - 1) % every == 0:
                history.insert(0, game.totals_for(points))
        return history if len(history) > 1 else history * 2

    def draw(self, page: Page) -> None:
        page.text(
            self.text("story." + self._game.NAME, count=self._game.counted), 4, 6, size=BOLD, align=LEFT
        )
        if self._tallies:
            self._draw_tallies(page)
        else:
            self._draw_graph(page)
        flip = self.choice("graph" if self._tallies else "tallies", self._flip)
        self.row(page, [self.back_choice(), ("flip",) + flip[1:]])
        page.likely = "flip"

    def _flip(self) -> None:
        self._tallies = not self._tallies

    def _draw_graph(self, page: Page) -> None:
        history = self._history
        left, top, width, height = _GRAPH
        highest = max([max(totals) for totals in history])
        span = max(1, highest - min([min(totals) for totals in history]))
        # Each seat's line is a pixel below the last, so that partners do not hide each other.
        heights = [
            bytes([(highest - totals[seat]) * (height // 2 - 4) // span + seat for totals in history])
            for seat in SEATS
        ]
        level = bytes([heights[1][0]] * 2)
        page.chart(_GRAPH, ((DIM, level),) + tuple([(SEAT + seat, heights[seat]) for seat in SEATS]))
        free = top - 6
        for place, (end, seat) in enumerate(sorted([(heights[seat][-1], seat) for seat in SEATS])):
            y = min(max(free, top + 2 * end - 5), top + height + 10 - (3 - place) * _LABEL_HEIGHT)
            label = self.names[seat] + " " + self._words.total(history[-1][seat])
            page.text(label, left + width + 4, y, SEAT + seat, BOLD, LEFT, 106)
            free = y + _LABEL_HEIGHT

    def _draw_tallies(self, page: Page) -> None:
        game = self._game
        told = self._words.tallies(game)
        pitch = min(44, 150 // len(told))
        for seat, name in enumerate(self.names):
            page.text(name, 97 + 63 * seat, 32, SEAT + seat, BOLD)
        for index, name in enumerate(told):
            y, counts = 54 + index * pitch, game.tallies[name]
            page.text(self.text("tally." + name), 2, y + 6, GREY, align=LEFT, room=64)
            # Few labels hold the row: one for the leaders, one for the rest.
            for colour in (GOLD, WHITE):
                cells = [
                    str(count) if (0 < count == max(counts)) == (colour == GOLD) else "" for count in counts
                ]
                if any(cells):
                    page.cells(cells, 65, y + 6, 63, colour, BOLD)


SCREEN = Story
