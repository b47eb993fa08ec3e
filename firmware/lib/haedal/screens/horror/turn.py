"""The start of a turn: draw, and roll."""

from __future__ import annotations

from haedal.games.horror import OWN_DIE
from haedal.games.horror.narration import Narration
from haedal.rules import events
from haedal.rules.die import SUN
from haedal.rules.horror import rolls
from haedal.ui.screen import WAY
from haedal.ui.table import BUTTONS_HEIGHT, BUTTONS_Y, MARGIN, ROOM
from haedal.ui.tumble import FACES, tumble
from haedal.view.style import BOLD, DIM, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.page import Page


class Turn(Narration):
    @property
    def _own_die(self) -> bool:
        return self.match.recall(WAY, 0) == OWN_DIE

    def draw_buttons(self, page: Page) -> None:
        turn = self.table.turn
        name, colour = self.names[turn], SEAT + turn
        if self._own_die:
            for face, word in enumerate(FACES):
                box = (MARGIN + 118 * face, BUTTONS_Y, 114, BUTTONS_HEIGHT)
                page.button(
                    word, box, self.text("horror.own-" + word, name=name), (self._rolled, face), colour, BOLD
                )
        else:
            # The name is a label of its own, so that little is repainted from turn to turn.
            page.control("roll", (MARGIN, BUTTONS_Y, ROOM, BUTTONS_HEIGHT), (self._roll,), DIM)
            page.text(name, MARGIN + 44, BUTTONS_Y + 15, colour, BOLD)
            page.text(self.text("horror.roll"), MARGIN + 150, BUTTONS_Y + 15, size=BOLD, room=150)

    def seat(self, seat: int, at: int) -> None:
        if seat == self.table.turn and not self._own_die:
            self.seat_tone(seat)
            self._roll()

    def _roll(self) -> None:
        self._rolled(rolls.next_face(self.match, self.app.board.random_byte))
        self.app.controls.expect_unaimed()
        if len(self.app.stack) == 1:
            tumble(self.app)

    def _rolled(self, face: int) -> None:
        """A roll that leaves nothing to choose is the whole turn."""
        table = self.table
        if face == SUN:
            options = table.sun_events()
            forced = options if len(options) == 1 else []
        else:
            forced = [] if table.targets() else [(events.TAKE, table.turn)]
        self.act((events.ROLL, face), *forced)


SCREEN = Turn
