"""Why the rules turned an entry down."""

from __future__ import annotations

from haedal.games import Part
from haedal.text.reasons import explain
from haedal.ui.screen import Screen
from haedal.view.style import BIG, CLEAR, GREY, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.app import App
    from haedal.rules.game import Refusal
    from haedal.view.page import Page


class Refused(Screen):
    turns = True

    def __init__(self, app: App, refusal: Refusal, names: Sequence[str]) -> None:
        super().__init__(app)
        self.refusal = refusal
        self._why = explain(self.text, refusal, names)
        games = [screen.name.partition(".")[0] for screen in app.stack if "." in screen.name]
        self._cards = Part(games[-1], "cards") if games else None

    def draw(self, page: Page) -> None:
        top = 62 if self._cards and self._cards.draw_refusal(page, self.refusal, 8) else 34
        middle, room = page.width // 2, page.width - 8
        page.text(self.text("refused.title"), middle, top, RED, BIG)
        page.paragraph(self._why, middle, top + 30, room, (page.height - 150) // 18, size=CLEAR)
        if self.refusal.reason == "impossible-cards" and "cards" in self.refusal.facts:
            page.paragraph(self.text("refused.drifted"), middle, page.height - 68, room, 2, GREY)
        self.row(page, [self.choice("ok", self.back)])


SCREEN = Refused
