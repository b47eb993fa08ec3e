"""Why the rules turned an entry down."""

from __future__ import annotations

from haedal.navigator import screen_module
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
        facts, top = self.refusal.facts, 44
        if "cards" in facts and "top" in facts and self.refusal.reason != "impossible-cards":
            screen_module("sasakki.cards").draw_answer(page, facts["top"], facts["cards"], 20)
            top = 80
        page.text(self.text("refused.title"), MIDDLE, top, RED, BIG)
        page.paragraph(self._why, MIDDLE, top + 34, 290, 4)
        if self.refusal.reason == "impossible-cards" and "cards" in self.refusal.facts:
            page.text(self.text("refused.drifted"), MIDDLE, 178, GREY)
        self.row(page, [self.choice("ok", self.back)])


SCREEN = Refused
