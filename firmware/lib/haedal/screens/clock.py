"""Sets the clock of a board that has one."""

from __future__ import annotations

from haedal.screens.base import Screen
from haedal.text import signed
from haedal.ui.widgets import places
from haedal.view.page import GAP
from haedal.view.style import BIG, CLEAR, GOLD, GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.page import Page

_PARTS = (("year", 2000, 2099), ("month", 1, 12), ("day", 1, 31), ("hour", 0, 23), ("minute", 0, 59))
_COLUMNS = ((0, 1), (1, 1), (2, 1), (3, 1), (4, 10), (4, 1))  # which part, and its step
_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_UNSET = (2027, 1, 1, 19, 0)


class Clock(Screen):
    """A step up and a step down for each part of the date and the time. Each goes round."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        date, time = app.board.date(), app.board.time()
        self._offered = list(date + time if date and time else _UNSET)
        self._values = list(self._offered)

    @property
    def has_draft(self) -> bool:
        return self._values != self._offered

    def draw(self, page: Page) -> None:
        self.title(page, self.text("settings.clock"))
        self.row(page, [self.back_choice(), self.choice("done", self._finish)])
        page.likely = "done"
        page.take(GAP)
        captions, ups, _, downs = page.take(14), page.take(44), page.take(-GAP), page.take(-44)
        rows = [places(band, len(_COLUMNS)) for band in (captions, ups, page.room, downs)]
        for (part, step), (x, y, width, _), up, middle, down in zip(_COLUMNS, *rows):
            name, value = _PARTS[part][0], self._values[part]
            if step == 1:  # the minute's caption and figure lie over both its columns
                spread = (width + GAP) * (name == "minute")
                page.text(self.text("clock." + name), x + (width - spread) // 2, y, GREY)
                box = (x - spread, middle[1], width + spread, middle[3])
                page.write(f"{value:02d}", box, GOLD, BIG if part else CLEAR)
            for box, change in ((up, step), (down, -step)):
                page.button(f"{name}{change:+d}", box, signed(change), (self._add, part, change))

    def _add(self, part: int, change: int) -> None:
        self.app.controls.repeat()
        values, (name, lowest, highest) = self._values, _PARTS[part]
        highest = self._days() if name == "day" else highest
        values[part] = lowest + (values[part] - lowest + change) % (highest + 1 - lowest)
        values[2] = min(values[2], self._days())

    def _days(self) -> int:
        year, month = self._values[:2]
        return _DAYS[month - 1] + (month == 2 and not year % 4)

    def _finish(self) -> None:
        self.app.board.set_clock(*self._values)
        self.app.close()


SCREEN = Clock
