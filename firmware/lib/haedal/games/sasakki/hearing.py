"""What both ways of playing do with a race of the seat buttons."""

from __future__ import annotations

from haedal.rules.race import Race
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.page import Page


class Hearing(Playing):
    def __init__(self, app: App, race: Race) -> None:
        super().__init__(app)
        self.race = race
        self.next_race: Race | None = None  # for what answers this claim
        self.inherited = False  # the floor came from a claim that fell

    def hear(self, seat: int, at: int) -> None:
        """Joins a press to this race or, once it is over, to the next."""
        if not self.race.is_over(at):
            joined = self.race.join(seat, at)
        elif self.next_race:
            joined = self.next_race.join(seat, at)
        else:
            joined = seat != self.race.floor
            if joined:
                self.next_race = Race(seat, at, self.app.board.random_byte)
        if joined:
            self.seat_tone(seat)

    def pass_floor(self) -> bool:
        self.focus, self.next_race, self.inherited = "", None, True
        return self.race.pass_floor()

    def headline(self) -> str:
        race = self.race
        key = "claim.next" if self.inherited else "claim.first" if race.gaps() else "claim.alone"
        return self.text("claim.lots" if race.dead_heat else key, name=self.names[race.floor])

    def margins(self) -> str:
        return ", ".join([self.margin(seat, gap) for seat, gap in self.race.gaps()])

    def margin(self, seat: int, gap: int) -> str:
        return self.text("claim.gap" if gap else "claim.tie", name=self.names[seat], count=gap)

    def draw_race(self, page: Page) -> None:
        page.text(self.headline(), MIDDLE, 6, SEAT + self.race.floor, BIG)
        page.paragraph(self.margins(), MIDDLE, 36, 316, 2)
