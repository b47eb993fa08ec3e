"""The score sheet, newest page first. Any result on it can be corrected or struck out."""

from __future__ import annotations

from haedal.games import Part
from haedal.rules import events, sheet
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, BOLD, DIM, GREY, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Result
    from haedal.rules.game import Row
    from haedal.store.match import Match
    from haedal.view.page import Page

_ROWS = 4
_ROW_HEIGHT = 37
_COLUMNS_X = 56
_PITCH = 66


class Sheet(Playing):
    def __init__(self, app: App, match: Match, skipped: int = 0) -> None:
        super().__init__(app, match)
        self._words = Part(match.game.NAME, "words")
        self._turn_to(skipped)

    def _turn_to(self, skipped: int) -> None:
        self._skipped = skipped
        self._rows: list[Row] = []
        self._has_earlier = False
        for index, row in enumerate(sheet.corrected(self.match.rows())):
            if index == skipped + _ROWS:
                self._has_earlier = True
                break
            if index >= skipped:
                self._rows.insert(0, row)

    def draw(self, page: Page) -> None:
        text = self.text
        for seat, name in enumerate(self.names):
            x = _COLUMNS_X + seat * _PITCH + _PITCH // 2
            page.text(name, x, 5, SEAT + seat, BOLD)
            page.text(
                self._words.total(self.match.game.totals[seat]), x, 177, SEAT + seat, BIG, room=_PITCH - 2
            )
        page.text(text("sheet.total"), 28, 183, GREY)
        for y in (21, 172):
            page.fill(0, y, 320, 1, DIM)
        if not self._rows:
            page.text(text("sheet.empty"), MIDDLE, 90, GREY)
        for index, row in enumerate(self._rows):
            self._draw_row(page, row, 23 + index * _ROW_HEIGHT)
        footer = [self.back_choice()]
        if self._has_earlier:
            footer.append(self.choice("earlier", self._turn_to, self._skipped + _ROWS))
        if self._skipped:
            footer.append(self.choice("later", self._turn_to, self._skipped - _ROWS))
        if not self.match.read_only:
            footer += Part(self.match.game.NAME, "extras").sheet_choices(self)
        self.row(page, footer)
        page.likely = "back"

    def _draw_row(self, page: Page, row: Row, y: int) -> None:
        paid = row[0] == events.PAY
        number = self.text("sheet.paid") if paid else str(row[1]) + ("*" if row[0] == events.AMEND else "")
        editable = not paid and not self.match.read_only
        page.text(number + (" ▶" if editable else ""), 28, y + 13, GREY, room=54)
        if paid or sheet.result_of(row):
            page.cells(self._words.cells(row), _COLUMNS_X, y + 13, _PITCH, WHITE, BOLD)
        else:
            page.text(self.text("sheet.struck"), _COLUMNS_X + 2 * _PITCH, y + 13, GREY)
        if editable:
            page.control("row" + str(row[1]), (0, y, 320, _ROW_HEIGHT), (self._offer, row))

    def _offer(self, row: Row) -> None:
        game, old = self.match.game.NAME, sheet.result_of(row)
        refusal = self.match.game.check(events.amend(row[1], old, ()))
        if refusal:
            self.refuse(refusal)
            return
        correct = (self.app.open, game + ".correct", old, lambda new: self._amend(row, new))
        choices = [self.choice("correct", *correct)]
        if old:
            choices.append(self.choice("strike", self._amend, row, ()))
        self.app.open("choose", self.text("sheet." + game, number=row[1]), choices)

    def _amend(self, row: Row, new: Result) -> None:
        self.book(events.amend(row[1], sheet.result_of(row), new))

    def book(self, event: events.Event) -> None:
        """Enters an event that belongs between deals, and comes back to the sheet."""
        app = self.app
        if self.enter(event):
            app.between_deals = False
            app.open("sheet", self.match, self._skipped if event[0] == events.AMEND else 0)


SCREEN = Sheet
