"""The end of the last fault's traceback, for a bug report."""

from __future__ import annotations

from haedal.screens.base import Screen
from haedal.view.page import LEADING
from haedal.view.style import GREY, LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page

_LINES = 9
_ROOM = 314


class Fault(Screen):
    def draw(self, page: Page) -> None:
        self.title(page, self.text("do.fault"))
        lines = [""]
        for line in (self.app.store.crash() or "").strip().split("\n"):
            for letter in line.strip():
                if page.measure(lines[-1] + letter) > _ROOM:
                    lines.append("")
                lines[-1] += letter
            lines.append("")
        for index, line in enumerate(lines[-_LINES - 1 :]):
            page.text(line, 2, 28 + index * LEADING, align=LEFT)
        page.text(self.text("settings.report"), 160, 184, GREY)
        self.row(page, [self.back_choice()])


SCREEN = Fault
