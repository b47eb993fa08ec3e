"""What a roll leaves to choose: a set to burn, cards to attach or take, or the prize for five suns."""

from __future__ import annotations

from haedal import loader
from haedal.games.horror.narration import Narration
from haedal.games.horror.words import sun_choice
from haedal.rules import events
from haedal.rules.die import SUN
from haedal.rules.horror.table import PURGES, SUN_BURN
from haedal.ui.table import BUTTONS_HEIGHT, BUTTONS_Y, MARGIN, ROOM
from haedal.view.style import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

_SIZE_BUTTONS = 4


class Decide(Narration):
    def draw_buttons(self, page: Page) -> None:
        if self.table.purge_owed:
            self._offer(page, self._purges())
        elif self.table.face == SUN:
            self._offer(page, self._burns())
        else:
            self._draw_moon(page)

    def _offer(self, page: Page, choices: list[Choice]) -> None:
        if len(choices) > (3 if self.table.purge_owed else 2):
            choices = [self.choice("choose", self.app.open, "choose", self.text("horror.what"), choices)]
        self.row(page, choices, BUTTONS_Y, BUTTONS_HEIGHT, MARGIN)

    def _burns(self) -> list[Choice]:
        return [
            sun_choice(self.text, event[0], event[2:], 1, SUN_BURN) + ((self.act, event),)
            for event in self.table.sun_events()
        ]

    def _purges(self) -> list[Choice]:
        table, seat = self.table, self.table.turn
        counts = (table.hands[seat], table.attached(seat), 0)
        return [
            (
                name,
                self.text("horror.purge-" + name, count=counts[what]),
                (self.act, (events.PURGE, seat, what)),
            )
            for what, name in enumerate(PURGES)
            if counts[what] or name == "none"
        ]

    def _draw_moon(self, page: Page) -> None:
        table = self.table
        sizes = table.attach_sizes()
        offered = [(str(size), size) for size in sizes[:_SIZE_BUTTONS]]
        if len(sizes) > len(offered):
            offered[-1] = (offered[-1][0] + "+", 0)
        for index, (label, size) in enumerate(offered):
            box = (MARGIN + 39 * index, BUTTONS_Y, 36, BUTTONS_HEIGHT)
            page.button("attach" + label, box, label, (self._attach, size), size=BIG)
        left, half = MARGIN + 39 * len(offered), table.hell // 2
        label = self.text("horror.take" if half else "horror.no-set", count=half)
        page.button(
            "take",
            (left, BUTTONS_Y, MARGIN + ROOM - left, BUTTONS_HEIGHT),
            label,
            (self.act, (events.TAKE, table.turn)),
        )

    def _attach(self, size: int) -> None:
        loader.load("screens.horror.attach").ask(self, size)

    def seat(self, seat: int, at: int) -> None:
        """The die has been rolled, so a seat's button means nothing."""


SCREEN = Decide
