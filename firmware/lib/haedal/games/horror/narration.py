"""The middle of the table during a game: the round, the piles, and what to do with the cards."""

from __future__ import annotations

from haedal import sound
from haedal.games.horror.table import HorrorTable
from haedal.games.horror.words import instruction
from haedal.rules import events
from haedal.rules.horror.table import ROUNDS, SPIRITS
from haedal.ui.screen import MIDDLE
from haedal.ui.table import MARGIN, ROOM
from haedal.ui.tumble import FACES, tumbling
from haedal.view.style import GOLD, GREY, LEFT, RIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Event
    from haedal.rules.horror.table import Table
    from haedal.view.items import Box
    from haedal.view.page import Page


class Narration(HorrorTable):
    @property
    def table(self) -> Table:
        assert self.game.table
        return self.game.table

    def draw_middle(self, page: Page, box: Box) -> None:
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
        # In three labels, so that a turn repaints little of the line.
        page.text(text("horror.hell", count=table.hell), 130, 141, GREY, align=RIGHT)
        used = page.text(text("horror.graveyard"), 154, 141, GREY, align=LEFT)
        page.text(str(graveyard), 159 + used, 141, GREY, align=LEFT)
        picture, said = self._story()
        rolling = self.app.frame and self.match.last_move[0] != events.ATTACH
        page.sprite(tumbling(self.app) if rolling else picture, MARGIN, 66, 2)
        if not rolling:
            page.paragraph(self.notice or said, 114, 61, 168, 5, GOLD if self.notice else WHITE, LEFT)
        self.draw_buttons(page)

    def draw_buttons(self, page: Page) -> None:
        raise NotImplementedError

    def _story(self) -> tuple[str, str]:
        """The picture, and what the table is to do with the cards."""
        text, table, last = self.text, self.table, self.match.last_move
        name = self.names[table.turn]
        if table.face is not None:
            face = FACES[table.face]
            said = text("horror.rolled-" + face, name=name)
            return face, said + " " + text("horror.or-take") if face == "moon" and table.hell > 1 else said
        if last[0] == events.START:
            return "tumble2", text("horror.begin", name=name)
        said = instruction(text, last, self.names, table.moved)
        if table.purge_owed:
            said += "\n" + text("horror.five-suns")
        if last[0] == events.ATTACH:
            return (SPIRITS[last[3]] or "spirit") + ("2" if self.app.frame % 2 else ""), said
        return "moon" if last[0] == events.TAKE else "sun", said

    def act(self, *entry: Event) -> None:
        app, table, before = self.app, self.table, self.game.totals
        if not self.enter(*entry):
            return
        if self.match.last_row:
            app.open("horror.ranking", before, instruction(self.text, entry[-1], self.names, table.moved))
        elif entry[-1][0] == events.ATTACH:
            app.sound.play(sound.HAUNTING)
            app.animate(5, 140)
