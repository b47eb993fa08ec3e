"""Why the rules turned an entry down."""

from __future__ import annotations

from haedal.screens.base import MIDDLE, Screen
from haedal.text.reasons import explain
from haedal.view.style import BIG, GREY, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.app import App
    from haedal.rules.game import Refusal
    from haedal.view.page import Page


class Refused(Screen):
    def __init__(self, app: App, refusal: Refusal, names: Sequence[str]) -> None:
        super().__init__(app)
        self.refusal = refusal
        self._why = explain(self.text, refusal, names)

    def draw(self, page: Page) -> None:
        page.text(self.text("refused.title"), MIDDLE, 34, RED, BIG)
        page.paragraph(self._why, MIDDLE, 76, 290, 5)
        if self.refusal.reason == "impossible-cards" and "cards" in self.refusal.facts:
            page.text(self.text("refused.drifted"), MIDDLE, 178, GREY)
        self.row(page, [self.choice("ok", self.back)])


SCREEN = Refused
