"""Every gain and loss, the latest first, with the total that it left."""

from __future__ import annotations

from haedal.games.lives.words import total
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.lives.game import MOST_LIVES, changes_in
from haedal.text import signed
from haedal.ui.people import everyone
from haedal.ui.playing import Playing
from haedal.view.style import BIG, CLEAR, LEFT, RED, RIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from haedal.app import App
    from haedal.store.match import Match
    from haedal.view.page import Page

    Line = tuple[int, int, int | None]  # person, gain, the total after it

_LINES = 6


def _seating_before(match: Match, place: int) -> Sequence[int]:
    for index, entry in enumerate(match.entries()):
        if index > place and entry[-1][0] == events.SEATING:
            return entry[-1][1:]
    return SEATS


def _lines(match: Match) -> Iterator[Line]:
    """Counts back from today's totals, until one stands at a bound that may have cut a change short."""
    game = match.game
    seating: Sequence[int] = game.seating
    totals: list[int | None] = list(game.scores)
    for place, entry in enumerate(match.entries()):
        event = entry[-1]
        if event[0] == events.SEATING:
            seating = _seating_before(match, place)
        elif event[0] == events.RULE:
            totals = [lives or None for lives in totals]
        for seat, gain in changes_in(event):
            person = seating[seat]
            after = totals[person]
            yield person, gain, after
            totals[person] = after - gain if after and abs(after) < MOST_LIVES else None


class Log(Playing):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        """Reads one line more than the page holds, to know whether there are earlier ones."""
        self._first, self._lines = first, []
        for index, line in zip(range(first + _LINES + 1), _lines(self.match)):
            if index >= first:
                self._lines.append(line)

    def draw(self, page: Page) -> None:
        people = everyone(self)
        self.title(page, self.text("lives.log" if self._lines else "lives.no-log"))
        for index, (person, gain, after) in enumerate(self._lines[:_LINES]):
            (name, colour), y = people[person], 28 + 29 * index
            page.text(name, 24, y + 4, colour, CLEAR, LEFT)
            page.text(signed(gain), 200, y, RED if gain < 0 else WHITE, BIG, RIGHT)
            page.text("" if after is None else total(after), 296, y, colour, BIG, RIGHT)
        footer = [self.back_choice()]
        if self._first:
            footer.append(self.choice("later", self._turn_to, self._first - _LINES))
        if len(self._lines) > _LINES:
            footer.append(self.choice("earlier", self._turn_to, self._first + _LINES))
        self.row(page, footer, columns=3)


SCREEN = Log
