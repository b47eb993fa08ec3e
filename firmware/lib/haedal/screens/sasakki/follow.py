"""Following play: the turn, the play to beat, and what can answer it."""

from __future__ import annotations

from haedal import loader
from haedal.games.sasakki.referee import Referee
from haedal.games.sasakki.words import play_name
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.sasakki.cards import card
from haedal.rules.sasakki.combinations import too_weak
from haedal.screens.sasakki.ranks import SPARE_Y, ask_run, draw_ranks
from haedal.ui.screen import FOOTER_HEIGHT, FOOTER_Y, MIDDLE
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, LEFT, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.sasakki.combinations import Play
    from haedal.rules.sasakki.deal import Deal
    from haedal.ui.screen import Choice
    from haedal.view.page import Page


class Follow(Referee):
    def draw(self, page: Page) -> None:
        app, deal = self.app, self.deal
        top, bomb = deal.to_beat, self.choice("bomb", self._more, "ask_bomb")
        self._draw_header(page, deal)
        if top is None:
            spare = [
                self.choice("pair", self._more, "ask_pair"),
                self.choice("straight", ask_run, app, 1, self.play),
                self.choice("double", ask_run, app, 2, self.play),
            ]
            draw_ranks(page, self._play_rank, spare)
        else:
            is_pig = top.kind.endswith("pig")
            spare = [bomb, self.choice("other", self._more, "ask_any")]
            draw_ranks(page, self._play_rank, spare, too_weak(top), 2 if is_pig else 3)
            if is_pig:
                page.sprite(top.kind, 272, SPARE_Y + 8)
        name, label, action = self.choice("pass", self.take, (events.PASS, self.turn)) if top else bomb
        page.button(name, (136, FOOTER_Y, 120, FOOTER_HEIGHT), label, action, WHITE, BIG if top else BOLD)
        self._button(page, 260, self.choice("menu", app.open, "menu"), GREY)
        self._button(page, 0, self.choice("undo", self.undo) if deal.started else self.back_choice(), GREY)
        claimants = self.claimants() if self.waiting else ()
        if self.waiting and (not claimants or self.waiting.floor in claimants):
            self._button(page, 68, self.choice("waiting", self.hear, self.waiting), GOLD)
        elif deal.top and deal.window_open:
            self._button(page, 68, self.choice(deal.top.invites, self._ask_claimant), GOLD)
        page.likely = "pass"

    def _button(self, page: Page, x: int, choice: Choice, colour: int) -> None:
        page.button(choice[0], (x, FOOTER_Y, min(64, 320 - x), FOOTER_HEIGHT), choice[1], choice[2], colour)

    def _draw_header(self, page: Page, deal: Deal) -> None:
        text, names, top, turn = self.text, self.names, deal.to_beat, self.turn
        used = page.text(names[turn], 2, 3, SEAT + turn, BIG, LEFT)
        page.text(text("follow.beat" if top else "follow.lead"), used + 8, 14, GREY, align=LEFT, room=48)
        if top:
            page.text(play_name(text, top), 318, 3, WHITE, BIG, RIGHT, 144)
        for seat in SEATS:
            left = deal.left[seat]
            page.text(f"{names[seat]} {left}", 40 + 80 * seat, 31, SEAT + seat if left else DIM, room=80)
        urgent = self.notice or (
            text("follow.waiting", name=names[self.waiting.floor]) if self.waiting else ""
        )
        page.text(urgent or self._hint(deal, top), MIDDLE, 46, GOLD if urgent else GREY)

    def _hint(self, deal: Deal, top: Play | None) -> str:
        if deal.begun:
            return self.text("follow.begun", name=self.names[self.turn])
        if top and top.interrupt:
            return self.text("entry." + top.interrupt, name=self.names[deal.top_seat])
        if top and "straight" in top.kind:
            return self.text("follow.lowest")
        if not deal.started:
            return self.text("follow.first")
        return self.text("follow.stakes", count=deal.multiplier) if deal.run else ""

    def _more(self, question: str) -> None:
        getattr(loader.load("games.sasakki.other_plays"), question)(self)

    def _play_rank(self, rank: int) -> None:
        top = self.deal.to_beat
        self.play(top.reply_at(rank) if top else (card(rank),))

    def _ask_claimant(self) -> None:
        seats = [self.turn] if self.has_pressed else self.claimants()
        if len(seats) == 1:
            self.interrupt(seats[0])
        else:
            self.app.open("seats", self.text("follow.who"), seats, self.interrupt)


SCREEN = Follow
