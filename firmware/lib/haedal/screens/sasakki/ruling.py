"""A claim while following play. It holds the game until it is ruled on."""

from __future__ import annotations

from haedal import sound
from haedal.games.sasakki.cards import draw_answer
from haedal.games.sasakki.hearing import Hearing
from haedal.games.sasakki.words import describe
from haedal.rules import events
from haedal.rules.game import Refusal
from haedal.rules.sasakki.combinations import check_interrupt
from haedal.text.reasons import explain
from haedal.ui.screen import FOOTER_HEIGHT, FOOTER_Y, MIDDLE
from haedal.view.style import BIG, GOLD, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.games.sasakki.referee import Referee
    from haedal.rules.race import Race
    from haedal.rules.sasakki.cards import Cards
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

_FOOTER = ((0, 120), (124, 128), (256, 64))  # left edges and widths


class Ruling(Hearing):
    def __init__(self, app: App, follow: Referee, race: Race, close_call: bool) -> None:
        super().__init__(app, race)
        self._follow = follow
        self._close_call = close_call  # so soon after an entry that the table must say which came first
        self._taken_back = False  # that entry, while the claim is heard
        self._shown: Refusal | None = None  # what is wrong with the cards that were shown
        self._beginner = follow.turn if follow.has_pressed else None
        self._judge_soon()

    def _judge_soon(self) -> None:
        """Not at once: other presses of the same scan may still be in the queue."""
        self.wake_at = self.app.board.ticks()

    def wake(self) -> None:
        if not self._close_call and self._refusal():
            self.app.sound.play(sound.REFUSED)

    @property
    def _interrupt(self) -> str:
        top = self._follow.deal.top
        return "kkori" if top and top.interrupt else "cha"

    def _refusal(self) -> Refusal | None:
        deal, floor = self._follow.deal, self.race.floor
        if floor == self._beginner and deal.top:
            return Refusal("too-late", "begun", other=floor, top=deal.top.cards)
        return self._shown or deal.check_claim(floor, self._interrupt)

    def draw(self, page: Page) -> None:
        text, name, top = self.text, self.names[self.race.floor], self._follow.deal.top
        self.draw_race(page)
        if self._close_call:
            page.text(text("claim.which"), MIDDLE, 92, GOLD, BIG)
            call = ("call-first", text("claim.call", name=name), (self._order, True))
            self.row(
                page,
                [("entry-first", describe(text, self.match.last, self.names), (self._order, False)), call],
                140,
                60,
            )
            self.row(page, [self.choice("withdraw", self._withdraw)])
            return
        refusal = self._refusal()
        if refusal:
            self._draw_refusal(page, refusal)
            return
        assert top
        draw_answer(page, top.cards, top.answer(), 72)
        page.text(text("claim.shows", name=name), MIDDLE, 130)
        other = self.choice("other", self.app.open, "sasakki.pad", text("ranks.any", name=name), self._show)
        self.row(page, [other], 160, 40, 80)
        stands = ("stands", text("claim." + self._interrupt + "-stands"), (self._show, top.answer()))
        self._footer(
            page, [stands, self.choice("missing", self._wait), self.choice("withdraw", self._withdraw)]
        )

    def _draw_refusal(self, page: Page, refusal: Refusal) -> None:
        text, race = self.text, self.race
        footer = [self.choice("ok", self._withdraw)]
        if race.floor != self._beginner:
            verdict = text("claim." + self._interrupt + "-fails")
            footer.append(self.choice("missing", self._wait))
        elif race.gaps():
            verdict = text("claim.late", name=self.names[race.gaps()[0][0]])
        else:
            verdict = ""
        page.text(verdict, MIDDLE, 84, RED, BIG)
        page.paragraph(explain(text, refusal, self.names), MIDDLE, 122, 300, 4)
        self._footer(page, footer)

    def _footer(self, page: Page, choices: list[Choice]) -> None:
        """The second lies where Pass was, so that a tap meant for Pass only makes the claim wait."""
        for (name, label, action), (x, width) in zip(choices, _FOOTER):
            page.button(name, (x, FOOTER_Y, width, FOOTER_HEIGHT), label, action)
        page.likely = choices[0][0]

    def margin(self, seat: int, gap: int) -> str:
        if (seat, self._follow.grace_ends) in self.race.presses and seat == self._beginner and gap:
            return self.text("claim.grace", name=self.names[seat])
        return super().margin(seat, gap)

    def seat(self, seat: int, at: int) -> None:
        follow = self._follow
        if not follow.is_claim(seat, at) and not self.race.is_over(at):
            begins = follow.begins_at(seat, at)
            if begins is not None and self.race.join(seat, begins):
                self.seat_tone(seat)
                self._beginner = seat
        else:
            self.hear(seat, at)

    def back(self) -> None:
        self._withdraw()

    def _order(self, call_first: bool) -> None:
        self._close_call, self.focus = False, ""
        if call_first:
            self._taken_back = bool(self.match.undo())
            self._follow.rewound()
            self._beginner = None
        self._judge_soon()

    def _show(self, cards: Cards) -> None:
        follow, floor = self._follow, self.race.floor
        self.app.back_to(self)
        self._shown = check_interrupt(self._interrupt, cards, follow.deal.top) or follow.check_cards(
            events.CHA if self._interrupt == "cha" else events.KKORI, floor, cards
        )
        if self._shown:
            self._judge_soon()
        else:
            follow.interrupt(floor, cards, self.next_race)

    def _wait(self) -> None:
        self._restore()
        self._follow.rewound()
        self._follow.waiting = self.race
        self.app.notice = ""
        self.app.back_to(self._follow)

    def _restore(self) -> None:
        if self._taken_back:
            self._taken_back = False
            self.match.redo()

    def _withdraw(self) -> None:
        self._shown = None
        if self.race.floor != self._beginner and self.pass_floor() and self.race.floor != self._beginner:
            self._judge_soon()
            return
        self._restore()
        if self.race.presses:
            self._follow.begin_at(self.race.presses[0][1])
        self.app.back_to(self._follow)


SCREEN = Ruling
