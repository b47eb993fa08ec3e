"""A question and its answers. With a warning, the likely answer is to go back."""

from __future__ import annotations

from haedal.ui.screen import MIDDLE, Screen
from haedal.view.style import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.ui.screen import Choice
    from haedal.view.page import Page


class Choose(Screen):
    def __init__(self, app: App, question: str, choices: list[Choice], warning: str = "") -> None:
        super().__init__(app)
        self._question, self._choices, self._warning = question, choices, warning

    def draw(self, page: Page) -> None:
        count = len(self._choices)
        if self._warning:
            page.text(self._question, MIDDLE, 22, size=BIG)
            page.paragraph(self._warning, MIDDLE, 60, 296, 4)
            page.likely = "back"
        else:
            self.title(page, self._question)
        columns = count if count <= 3 else 2 if count in (4, 8) else 3
        self.grid(page, self._choices, 136 if self._warning else 28, columns)
        self.row(page, [self.back_choice()])


SCREEN = Choose
