"""A game's help, a page at a time, under the house rules in force."""

from __future__ import annotations

from haedal.navigator import screen_module
from haedal.screens.base import Screen
from haedal.view.style import BOLD, GOLD, GREY, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.game import HouseRules
    from haedal.view.page import Page

_TOP = 27
_BOTTOM = 200


class Help(Screen):
    """A page's text is paragraphs; one with " :: " in it is a row of two columns."""

    def __init__(self, app: App, game: str, rules: HouseRules) -> None:
        super().__init__(app)
        self._rules = rules
        self._book = screen_module(game + ".help")
        self._index = 0

    def draw(self, page: Page) -> None:
        topics = self._book.TOPICS
        topic = topics[self._index]
        page.text(self.text("help." + topic), 4, 6, GOLD, BOLD, LEFT)
        page.text(f"{self._index + 1}/{len(topics)}", 316, 6, GREY, align=RIGHT)
        y = _TOP
        for part in self._book.body(self.text, topic, self._rules).split("\n"):
            if " :: " in part:
                left, right = part.split(" :: ")
                used = page.text(left, 4, y, align=LEFT)
                page.text(right, 316, y, GREY, align=RIGHT, room=306 - used)
                y += 17
                continue
            for line in page.wrap(part, 312):
                page.text(line, 4, y, align=LEFT)
                y += 15
            y += 4
        if y - 6 > _BOTTOM:
            page.clipped.append(topic)
        footer = [self.back_choice()] + self._book.choices(self, self._rules)
        if len(topics) > 1:
            footer += [("previous", "◀", (self._turn, -1)), ("next", "▶", (self._turn, 1))]
            page.likely = "next"
        self.row(page, footer)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._book.TOPICS)


SCREEN = Help
