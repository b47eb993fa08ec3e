"""A game's help, a page at a time, under the house rules in force."""

from __future__ import annotations

from haedal.navigator import screen_module
from haedal.screens.base import MIDDLE, Screen
from haedal.view.style import BOLD, DIM, GOLD, GREY, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.game import HouseRules
    from haedal.view.page import Page

_TOP = 27
_BOTTOM = 202
_LINE = 15
_PICTURE = 36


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
        page.fill(0, 21, 320, 1, DIM)
        parts = [
            part if " :: " in part else page.wrap(part, 312)
            for part in self._book.body(self.text, topic, self._rules).split("\n")
        ]
        spare = _BOTTOM - _TOP - _LINE * sum([1 if isinstance(part, str) else len(part) for part in parts])
        pictures = self._book.PICTURES.get(topic, ()) if spare >= _PICTURE + 2 * len(parts) else ()
        gap = min(9, (spare - (_PICTURE if pictures else 0)) // len(parts))
        if gap < 0:
            page.clipped.append(topic)
        y = _TOP
        for part in parts:
            if isinstance(part, str):
                left, right = part.split(" :: ")
                used = page.text(left, 4, y, align=LEFT)
                page.text(right, 316, y, GOLD, BOLD, RIGHT, 306 - used)
                y += _LINE
            else:
                for line in part:
                    page.text(line, 4, y, align=LEFT)
                    y += _LINE
            y += gap
        for index, name in enumerate(pictures):
            page.sprite(name, MIDDLE + 4 + 20 * (2 * index - len(pictures)), (y + _BOTTOM - 32) // 2)
        footer = [self.back_choice()] + self._book.choices(self, self._rules)
        if len(topics) > 1:
            footer += [("previous", "◀", (self._turn, -1)), ("next", "▶", (self._turn, 1))]
            page.likely = "next"
        self.row(page, footer)

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._book.TOPICS)


SCREEN = Help
