"""A claim while keeping score: who was first, and on request whether the cards bear it out."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal import loader, sound
from haedal.games.sasakki.cards import draw_answer
from haedal.games.sasakki.hearing import Hearing
from haedal.rules import events
from haedal.rules.race import Race
from haedal.rules.sasakki.combinations import as_interrupt, check_interrupt
from haedal.text.reasons import explain
from haedal.ui.screen import MIDDLE
from haedal.view.style import BIG, GOLD, GREY, LARGE, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.view.page import Page

_LINGER_MS = 10000  # then the table has played on, and the next press is a new claim
_IMPATIENT_MS = 4000  # until then, a claimant who presses again is only insisting
_CHECKING_MS = 60000


class Claim(Hearing):
    def __init__(self, app: App, seat: int, at: int) -> None:
        super().__init__(app, Race(seat, at, app.board.random_byte))
        self._interrupt = "cha"
        self._top: Play | None = None  # what the claim answers, once the table has said
        self._cards: Cards = ()  # what the claimant showed
        self._why = ""  # why that fails
        self._linger()

    def _linger(self) -> None:
        self.wake_at = ticks_add(self.app.board.ticks(), _LINGER_MS)

    def overhear(self, key: str) -> bool:
        self._linger()
        return False

    def draw(self, page: Page) -> None:
        text, interrupt = self.text, self._interrupt
        self.draw_race(page)
        if self._top and self._cards:
            draw_answer(page, self._top.cards, self._cards, 72)
            verdict = text("claim." + interrupt + ("-fails" if self._why else "-stands"))
            page.text(verdict, MIDDLE, 123, RED if self._why else GOLD, BIG)
            page.paragraph(self._why or text("claim.after-" + interrupt), MIDDLE, 153, 314, 3, GREY)
        else:
            page.text(text("claim." + interrupt), MIDDLE, 90, GOLD, LARGE)
            self.row(
                page, [self.choice("check-" + one, self._check, one) for one in ("cha", "kkori")], 152, 48
            )
        if self._why:
            self.row(
                page,
                [self.choice("recheck", self._check, interrupt, True), self.choice("ok", self._withdraw)],
            )
        else:
            footer = [self.choice("withdraw", self._withdraw), self.choice("play-on", self._play_on, True)]
            if not self._cards:  # the press may have meant "I am out"
                footer.insert(1, self.choice("score", self._score))
            self.row(page, footer)
        page.likely = "ok" if self._why else "play-on"

    def seat(self, seat: int, at: int) -> None:
        app, age = self.app, ticks_diff(at, self.race.started)
        if age > (_IMPATIENT_MS if self is app.screen else _CHECKING_MS) and (
            seat == self.race.floor or self is not app.screen
        ):
            self.next_race = None
            self._play_on()
            app.screen.seat(seat, at)
            return
        self.hear(seat, at)
        if self.next_race and self is app.screen:
            self._play_on()

    def wake(self) -> None:
        self._play_on()

    def _score(self) -> None:
        self.app.show_match()
        self.app.open("sasakki.finish")

    def back(self) -> None:
        self._withdraw()

    def _check(self, interrupt: str, afresh: bool = False) -> None:
        if afresh or interrupt != self._interrupt:
            self._top = None
        self._interrupt, self._cards, self._why = interrupt, (), ""
        self.wake_at = None
        name = self.names[self.race.floor]
        loader.load("games.sasakki.check").ask(self, interrupt, name, self._top, self._rule)

    def _rule(self, top: Play, cards: Cards) -> None:
        refusal = check_interrupt(self._interrupt, cards, top)
        self._top, self._cards = top, cards
        self._why = explain(self.text, refusal, self.names) if refusal else ""
        self.focus = ""
        self.app.sound.play(sound.REFUSED if refusal else sound.ACCEPTED)
        self.app.back_to(self)
        self._linger()

    def _withdraw(self) -> None:
        self._cards, self._why = (), ""
        if not self.pass_floor():
            self.app.show_match()

    def _play_on(self, confirmed: bool = False) -> None:
        app, race, stands = self.app, self.race, not self._why
        # A press alone may be a bump, and the first of rivals may be the next player: neither is counted.
        if stands and (self._cards or (confirmed and not (race.gaps() or self.inherited))):
            self.match.enter(
                (events.CLAIM, race.floor, events.CHA if self._interrupt == "cha" else events.KKORI)
            )
        if self.next_race:
            tail = stands and self._interrupt == "cha"
            self._top = as_interrupt(self._cards, "cha") if tail else None
            self._interrupt, self._cards, self._why = "kkori" if tail else "cha", (), ""
            self.race, self.next_race, self.inherited, self.focus = self.next_race, None, False, ""
            self._linger()
        else:
            rival = race.gaps()[:1]
            app.notice = self.headline() + "\n" + self.margins().split(", ")[0] if rival else ""
            app.show_match()


SCREEN = Claim
