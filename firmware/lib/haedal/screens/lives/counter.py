"""Each player's lives. A seat's button chooses whose the steps change."""

from __future__ import annotations

from haedal import sound
from haedal.rules import events
from haedal.rules.lives.game import MOST_LIVES
from haedal.text import signed
from haedal.ui.screen import MIDDLE
from haedal.ui.table import ASIDE_X, ASIDE_Y, MARGIN, ROOM, Table
from haedal.view.style import BIG, GOLD, GREY, HUGE, LEFT, RED, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.items import Box
    from haedal.view.page import Page

_STEPS = (-5, -1, 1, 5)


class Counter(Table):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seat = 0
        self.rewound()

    def draw_middle(self, page: Page, box: Box) -> None:
        seat = self._seat
        page.text(self.names[seat], 172, 56, SEAT + seat, BIG, RIGHT)
        page.text(str(self.match.game.totals[seat]), 228, 44, size=HUGE, room=100)
        page.text(
            self.notice or self.text("lives.hint"), MIDDLE, 94, GOLD if self.notice else GREY, room=ROOM + 8
        )
        for index, step in enumerate(_STEPS):
            box = (MARGIN + 59 * index, 112, 55, 46)
            page.button(
                f"{step:+d}", box, signed(step), (self._change, step), RED if step < 0 else WHITE, BIG
            )
        self.row(
            page, [self.choice("lose", self._ask, -1), self.choice("gain", self._ask, 1)], 162, 36, MARGIN
        )
        page.likely = "-1"

    def draw_aside(self, page: Page, seat: int, room: int) -> int:
        lives = self.match.game.totals[seat]
        page.sprite("heart" if lives else "skull", ASIDE_X, ASIDE_Y)
        return 15 + page.text("" if lives else self.text("lives.out"), ASIDE_X + 15, ASIDE_Y, RED, align=LEFT)

    def is_marked(self, seat: int) -> bool:
        return seat == self._seat

    def seat(self, seat: int, at: int) -> None:
        if seat < self.match.game.seats:
            self.seat_tone(seat)
            self._seat, self.focus, self.app.notice = seat, "", ""

    def rewound(self) -> None:
        if self.match.last_move:
            self._seat = self.match.last_move[1]

    def _ask(self, sign: int) -> None:
        question = self.text("lives.gains" if sign > 0 else "lives.loses", name=self.names[self._seat])
        self.app.open("number", question, 10, 1, MOST_LIVES, lambda count: self._change(sign * count))

    def _change(self, step: int) -> None:
        game, focus = self.match.game, self.focus
        before = game.totals[self._seat]
        if before == (0 if step < 0 else MOST_LIVES):
            self.app.back_to(self)
        elif self.enter((events.CHANGE, self._seat, step)):
            self.focus = focus  # the same step again is the likely next press
            if not game.totals[self._seat]:
                self.app.sound.play(sound.FANFARE if game.over else sound.HAUNTING)


SCREEN = Counter
