"""Between games: who starts the next. For a table that only rolls, the die."""

from __future__ import annotations

from haedal import sound
from haedal.games.horror import JUST_ROLL
from haedal.games.horror.table import HorrorTable
from haedal.rules import die, events
from haedal.rules.horror import rolls
from haedal.ui.screen import MIDDLE, WAY
from haedal.ui.table import BUTTONS_HEIGHT, BUTTONS_Y, MARGIN, ROOM
from haedal.ui.tumble import FACES, tumble, tumbling
from haedal.view.style import BIG, BOLD, GOLD, GREY, LEFT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.view.items import Box
    from haedal.view.page import Page


class Between(HorrorTable):
    @property
    def _only_rolls(self) -> bool:
        return self.match.recall(WAY, 0) == JUST_ROLL

    def draw_middle(self, page: Page, box: Box) -> None:
        text, game, app = self.text, self.game, self.app
        page.text(text("horror.game", number=game.counted + 1, games=game.rules["games"]), MIDDLE, 43, GREY)
        if not self._only_rolls:
            page.sprite("spirit", MIDDLE - 16, 60)
            page.text(text("horror.sinner"), MIDDLE, 100, size=BOLD, room=ROOM)
            hint = text("horror.sinner-hint")
            main = self.choice("lots", self._draw_lots)
        else:
            face = FACES[game.loose_face] if game.loose_rolls else ""
            page.sprite(tumbling(app) or face or "tumble2", 84, 58, 2)
            if face and not app.frame:
                page.text(text("do." + face), 160, 80, GOLD, BIG, LEFT)
            hint = "" if app.frame else text("horror.loose-" + face if face else "horror.loose")
            main = self.choice("roll", self._roll)
        page.paragraph(
            self.notice or hint,
            MIDDLE,
            125,
            ROOM,
            2,
            GOLD if self.notice else WHITE if self._only_rolls else GREY,
        )
        self.row(
            page,
            [self.choice("counts", app.open, "horror.correct", (), self._record), main],
            BUTTONS_Y,
            BUTTONS_HEIGHT,
            MARGIN,
        )
        page.likely = main[0]

    def seat(self, seat: int, at: int) -> None:
        self.seat_tone(seat)
        if self._only_rolls:
            self._roll()
        else:
            self.enter((events.START, seat))

    def _draw_lots(self) -> None:
        app, seat = self.app, die.roll(4, self.app.board.random_byte)
        if self.enter((events.START, seat)):
            app.sound.play(sound.SEAT_TONES[seat])
            app.notice = self.text("horror.lots", name=self.names[seat])

    def _roll(self) -> None:
        if self.enter((events.ROLL, rolls.next_face(self.match, self.app.board.random_byte))):
            tumble(self.app)

    def _record(self, counts: tuple[int, ...]) -> None:
        before = self.game.totals
        if self.enter((events.RESULT,) + counts):
            self.app.open("horror.ranking", before, "")


SCREEN = Between
