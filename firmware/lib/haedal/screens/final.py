"""The standings of a match that is over, or of an earlier one."""

from __future__ import annotations

from haedal import loader
from haedal.games import Part
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, GOLD, GREY, LEFT, RIGHT, SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.store.match import Match
    from haedal.view.page import Page


class Final(Playing):
    def __init__(self, app: App, earlier: Match | None = None) -> None:
        super().__init__(app, earlier)
        self._words = Part(self.match.game.NAME, "words")

    def draw(self, page: Page) -> None:
        app, text, match = self.app, self.text, self.match
        game, names = match.game, self.names
        totals, winners = game.totals, game.winners
        page.sprite("trophy" if winners else Part(game.NAME).ICON, 8, 4, 2)
        if len(winners) == 1:
            headline = text("final.wins", name=names[winners[0]])
        else:
            headline = text("final.shared" if winners else "final.unfinished")
        page.text(headline, 198, 10, GOLD, BIG, room=236)
        note = "" if match.read_only else self.notice
        page.paragraph(note or self._words.verdict(text, game, names), 198, 40, 236, 2, GREY)
        for line, (_, seat) in enumerate(sorted([(-total, seat) for seat, total in enumerate(totals)])):
            y = 80 + 30 * line
            page.text(str(1 + len([total for total in totals if total > totals[seat]])), 30, y, GREY, BIG)
            page.text(names[seat], 52, y, SEAT + seat, BIG, LEFT)
            page.text(self._words.total(totals[seat]), MIDDLE + 100, y, size=BIG, align=RIGHT, room=84)
            if seat in winners:
                page.sprite("crown", 274, y, 2)
        story = [self.choice("story", app.open, "story", match)] if hasattr(game, "tallies") else []
        if match.read_only:
            sheet = [self.choice("sheet", app.open, "sheet", match)] if story else []
            self.row(page, [self.back_choice()] + sheet + story)
        else:
            footer = [self.choice("undo", self.undo)] + story + [self.choice("again", self._again)]
            self.row(page, footer + [self.choice("menu", app.open, "menu")])
            page.likely = "story" if story else "menu"

    def _again(self) -> None:
        loader.load("ui.starting").again(self.app)


SCREEN = Final
