"""A game's help, a page at a time, under the house rules in force."""

from __future__ import annotations

from haedal.games import Part
from haedal.ui.screen import FOOTER_HEIGHT, FOOTER_Y, MIDDLE, Screen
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
        self._book = Part(game, "help")
        self._index = 0

    def draw(self, page: Page) -> None:
        topics = self._book.TOPICS
        topic = topics[self._index]
        page.text(self.text("help." + topic), 4, 6, GOLD, BOLD, LEFT)
        page.text(f"{self._index + 1}/{len(topics)}", 316, 6, GREY, align=RIGHT)
        page.fill(0, 21, 320, 1, DIM)
        self._draw_body(page, topic)
        self._draw_footer(page, len(topics))

    def _draw_body(self, page: Page, topic: str) -> None:
        parts = [
            part if " :: " in part else page.wrap(part, 312)
            for part in self._book.help_body(self.text, topic, self._rules).split("\n")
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

    def _draw_footer(self, page: Page, pages: int) -> None:
        footer = [(self.back_choice(), 68 if pages > 1 else 320)]
        extra = self._book.help_choices(self, self._rules)
        footer += [(choice, 136) for choice in extra]
        if pages > 1:
            arrows = (("previous", "◀", (self._turn, -1)), ("next", "▶", (self._turn, 1)))
            footer += [(arrow, 52 if extra else 122) for arrow in arrows]
            page.likely = "next"
        x = 0
        for (name, label, action), width in footer:
            page.button(name, (x, FOOTER_Y, width, FOOTER_HEIGHT), label, action)
            x += width + 4

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._book.TOPICS)


SCREEN = Help
