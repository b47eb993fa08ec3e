"""Leads the table through a turn: draw, roll, and whatever is left to choose."""

from __future__ import annotations

from haedal import sound
from haedal.navigator import screen_module
from haedal.rules import events
from haedal.rules.die import MOON, SUN
from haedal.rules.horror.table import PURGES, ROUNDS, SPIRITS
from haedal.screens.base import MIDDLE, WAY
from haedal.screens.horror import OWN_DIE
from haedal.screens.horror.table import HorrorTable
from haedal.screens.horror.words import instruction, sun_choice
from haedal.screens.table import BUTTONS_HEIGHT, BUTTONS_Y, MARGIN, ROOM
from haedal.screens.tumble import FACES, tumble, tumbling
from haedal.view.style import BIG, BOLD, GOLD, GREY, LEFT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Event
    from haedal.rules.horror.table import Table
    from haedal.screens.base import Choice
    from haedal.view.page import Page

_SIZE_BUTTONS = 4


class Turn(HorrorTable):
    @property
    def table(self) -> Table:
        assert self.game.table
        return self.game.table

    def draw_middle(self, page: Page) -> None:
        text, table, game = self.text, self.table, self.game
        progress = text(
            "horror.round",
            number=game.counted + 1,
            games=game.rules["games"],
            round=table.round,
            rounds=ROUNDS,
        )
        page.text(progress, MIDDLE, 42, GREY, room=ROOM)
        graveyard = table.graveyard - (
            0 if table.face is None else table.drawn_hand - table.hands[table.turn]
        )
        page.text(text("horror.piles", hell=table.hell, graveyard=graveyard), MIDDLE, 141, GREY, room=ROOM)
        picture, said = self._story()
        rolling = self.app.frame and self.match.last[-1][0] != events.ATTACH
        page.sprite(tumbling(self.app) if rolling else picture, MARGIN, 66, 2)
        if not rolling:
            page.paragraph(self.notice or said, 114, 61, 168, 5, GOLD if self.notice else WHITE, LEFT)
        if table.purge_owed:
            self._offer(page, self._purges())
        elif table.face == SUN:
            self._offer(page, self._burns())
        elif table.face == MOON:
            self._draw_moon(page)
        elif self.match.recall(WAY, 0) == OWN_DIE:
            for face, name in enumerate(FACES):
                label = text("horror.own-" + name, name=self.names[table.turn])
                box = (MARGIN + 118 * face, BUTTONS_Y, 114, BUTTONS_HEIGHT)
                page.button(name, box, label, (self._rolled, face), SEAT + table.turn, BOLD)
        else:
            label, box = (
                text("horror.roll", name=self.names[table.turn]),
                (MARGIN, BUTTONS_Y, ROOM, BUTTONS_HEIGHT),
            )
            page.button("roll", box, label, (self._roll,), SEAT + table.turn, BOLD)

    def _story(self) -> tuple[str, str]:
        """The picture, and what the table is to do with the cards."""
        text, table, last = self.text, self.table, self.match.last[-1]
        name = self.names[table.turn]
        if table.face is not None:
            return FACES[table.face], text("horror.rolled-" + FACES[table.face], name=name)
        if last[0] == events.START:
            return "tumble2", text("horror.begin", name=name)
        said = instruction(text, last, self.names, table.moved)
        if table.purge_owed:
            said += "\n" + text("horror.five-suns")
        if last[0] == events.ATTACH:
            return (SPIRITS[last[3]] or "spirit") + ("2" if self.app.frame % 2 else ""), said
        return "moon" if last[0] == events.TAKE else "sun", said

    def _offer(self, page: Page, choices: list[Choice]) -> None:
        if len(choices) > (3 if self.table.purge_owed else 2):
            choices = [self.choice("choose", self.app.open, "choose", self.text("horror.what"), choices)]
        self.row(page, choices, BUTTONS_Y, BUTTONS_HEIGHT, MARGIN)

    def _burns(self) -> list[Choice]:
        return [
            sun_choice(self.text, event[0], event[2:], 1) + ((self.act, event),)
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
        screen_module("horror.attach").ask(self, size)

    def seat(self, seat: int, at: int) -> None:
        table = self.table
        if (
            seat == table.turn
            and table.face is None
            and not table.purge_owed
            and self.match.recall(WAY, 0) != OWN_DIE
        ):
            self.seat_tone(seat)
            self._roll()

    def _roll(self) -> None:
        table = self.table
        self._rolled(self.face_of(4 * (table.round - 1) + table.turn))
        if self.app.screen is self:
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

    def act(self, *entry: Event) -> None:
        app, table, before = self.app, self.table, self.game.totals
        if not self.enter(*entry):
            return
        if self.match.last_row:
            app.open("horror.ranking", before, instruction(self.text, entry[-1], self.names, table.moved))
        elif entry[-1][0] == events.ATTACH:
            app.sound.play(sound.HAUNTING)
            app.animate(5, 140)


SCREEN = Turn
