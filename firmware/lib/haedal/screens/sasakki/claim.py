"""A claim while keeping score. The `Quarrel` decides; this shows its step and passes on the answers."""

from __future__ import annotations

from adafruit_ticks import ticks_add

from haedal import loader, sound
from haedal.games.sasakki.entries import game_of
from haedal.games.sasakki.verdict import BUTTON, draw_case, draw_heading
from haedal.hardware import SEAT_KEYS
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.sasakki.deal import INTERRUPTS
from haedal.rules.sasakki.quarrel import (
    ASKED,
    CALLED,
    CLOSED,
    LOTS,
    OPEN,
    RULED,
    SHUT,
    SINGLE,
    WHO,
    WHOSE,
    Quarrel,
)
from haedal.ui.playing import Playing
from haedal.view.style import BIG, CLEAR, DIM, GOLD, LARGE, LEFT, RED, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

# With no input for this long, the table has played on.
_UNOPPOSED_MS = 10000
_ARGUING_MS = 30000


def _other(kind: int) -> int:
    return events.KKORI if kind == events.CHA else events.CHA


class Claim(Playing):
    def __init__(self, app: App, seat: int | None, at: int) -> None:
        super().__init__(app)
        self.quarrel = Quarrel(game_of(self.match).next_deal(), app.board.random_byte, at, seat)
        self._stored: list[Event] = []  # the verdict on the screen, which is the match's last entry
        self._linger()

    def reader(self) -> int | None:
        return None if self.quarrel.step == WHO else self.quarrel.seat

    def draw(self, page: Page) -> None:
        quarrel = self.quarrel
        if quarrel.later:
            self._draw_later(page)
        elif quarrel.step <= WHOSE:
            self._draw_seats(page)
        elif quarrel.step == ASKED:
            self._draw_question(page)
        else:
            self._draw_claim(page)

    @property
    def _call(self) -> str:
        return INTERRUPTS[self.quarrel.kind]

    def _heading(self, page: Page) -> int:
        quarrel, key, colour = self.quarrel, "claim.calls-" + self._call, GOLD
        if quarrel.step == RULED:
            stands = quarrel.outcome == events.STOOD
            colour = GOLD if stands else RED
            if quarrel.overruled or quarrel.refusal or not quarrel.ground:
                key = "claim." + self._call + ("-stands" if stands else "-fails")
            else:
                key = "claim.in-time" if stands else "claim.too-late"
        return draw_heading(page, self.names[quarrel.seat], quarrel.seat, self.text(key), colour)

    def _draw_seats(self, page: Page) -> None:
        text, quarrel, race = self.text, self.quarrel, self.quarrel.race
        other = _other(quarrel.kind)
        switch = self._offer(INTERRUPTS[other], "claim.as-" + INTERRUPTS[other], self._switch, other)
        if race is None:
            self.title(page, text("claim.who-" + self._call))
            loader.load("ui.compass").compass(page, self.names, SEATS, self._pick)
            self.row(page, [self.back_choice(), switch])
            return
        self.title(page, text("claim.whose-" + self._call), GOLD)
        pitch = min(56, (page.height - BUTTON - 26) // len(race.order))
        for place, (seat, gap) in enumerate([(race.floor, 0)] + race.gaps()):
            y, name = 26 + place * pitch, self.names[seat]
            page.control(SEAT_KEYS[seat], (0, y, page.width, pitch - 3), (self._pick, seat), DIM)
            page.text(name, 6, y + pitch // 2 - 13, SEAT + seat, BIG, LEFT)
            key = "claim.gap" if gap else "claim.tie" if race.dead_heat else "claim.first"
            page.text(text(key, count=gap), page.width - 6, y + pitch // 2 - 9, WHITE, CLEAR, RIGHT)
        both = self._offer("both", "claim.both", self._contest)
        self.row(page, [self.choice("withdraw", self.back), both, switch], page.height - BUTTON, BUTTON)

    def _draw_question(self, page: Page) -> None:
        question, answer = self.quarrel.question, self.quarrel.answer
        answers = [self._offer("no", "claim.no", answer, OPEN), self._offer("yes", "claim.yes", answer, SHUT)]
        if question == "take-back":
            answers.insert(1, self._offer("single", "claim.single", answer, SINGLE))
        rows = (answers, [self.back_choice(), self._offer("lots", "claim.lots", answer, LOTS)])
        draw_case(self, page, self._heading(page), [self.text("claim.ask." + question)], rows)

    def _draw_later(self, page: Page) -> None:
        text, quarrel = self.text, self.quarrel
        other, at = quarrel.later[0]
        name, explain = self.names[other], quarrel.explain
        if other == quarrel.seat:
            order = text("claim.again", name=name)
        else:
            order = text(
                "claim.was-first", name=self.names[quarrel.seat], other=name, count=quarrel.lead_over(at)
            )
        kinds = [self._offer("kkori", "do.kkori", explain, events.KKORI)]
        kinds.insert(
            quarrel.invites == events.KKORI, self._offer("cha", "claim.new-cha", explain, events.CHA)
        )
        footer = [self.back_choice(), self.choice("check-kkori", self._check_later), self._score()]
        rows = (kinds + [self._offer("no", "claim.neither", explain)], footer)
        question = text("claim.is-" + INTERRUPTS[quarrel.invites])
        draw_case(self, page, self._heading(page), [order, question], rows)

    def _draw_claim(self, page: Page) -> None:
        quarrel = self.quarrel
        ruled, stands = quarrel.step == RULED, quarrel.outcome == events.STOOD
        if quarrel.cards:
            doubts = [self.choice("recheck", self._check, quarrel.kind)]
        else:
            kinds = (_other(quarrel.kind), quarrel.kind)  # the likelier lies over Play on
            doubts = [self.choice("check-" + INTERRUPTS[kind], self._check, kind) for kind in kinds]
        if not (quarrel.ground or quarrel.refusal):
            doubts.append(self._offer("dispute", "do.dispute", quarrel.ask))
        elif quarrel.ground == "race" and quarrel.outcome == events.LATE and quarrel.question != "next-turn":
            doubts.append(self._offer("dispute", "claim.only-" + quarrel.question, quarrel.ask))
        page.likely = "play-on" if stands else "ok"
        onward = self._offer(page.likely, "do." + page.likely, quarrel.close, True)
        if ruled:
            footer = [self.back_choice(), onward, self._offer("overrule", "claim.overrule", quarrel.overrule)]
            said = loader.load("games.sasakki.reasons").of_quarrel(self.text, quarrel, self.names)
            cards = (quarrel.top.cards, quarrel.cards) if quarrel.top and quarrel.cards else None
            draw_case(self, page, self._heading(page), said, (doubts, footer), cards)
            return
        verb = self.text("claim.contested" if quarrel.contested else "claim.alone")
        draw_heading(page, self.names[quarrel.seat], quarrel.seat, verb, WHITE)
        page.text(self.text("claim." + self._call), page.width // 2, page.height // 2 - 44, GOLD, LARGE)
        draw_case(self, page, 0, (), (doubts, [self.choice("withdraw", self.back), onward, self._score()]))

    def _offer(self, name: str, key: str, *action: Any) -> Choice:
        return name, self.text(key), (self._tell,) + action

    def _score(self) -> Choice:
        """The press may have meant "I am out"."""
        return self.choice("score", self._finish)

    def _tell(self, answer: Callable[..., object], *facts: Any) -> None:
        """Gives the quarrel an input, and then does what its new step calls for."""
        app, quarrel = self.app, self.quarrel
        before = (quarrel.step, quarrel.outcome, quarrel.cards)
        answer(*facts)
        self.focus = ""
        self._linger()
        self._store()
        if quarrel.step == CLOSED:
            app.show_match()
        elif quarrel.step == RULED and before != (RULED, quarrel.outcome, quarrel.cards):
            app.sound.play(sound.ACCEPTED if quarrel.outcome == events.STOOD else sound.REFUSED)

    def _store(self) -> None:
        """A verdict is saved before it is shown, and replaced or undone if the table then says otherwise."""
        quarrel, match = self.quarrel, self.match
        shown = [quarrel.verdict] if quarrel.step == RULED else []
        due = quarrel.notes + shown
        if due != self._stored:
            self.app.notice = ""
            if not due:
                match.undo()
            elif self._stored:
                match.replace(1, *due)
            else:
                match.enter(*due)
        quarrel.notes, self._stored = [], shown

    def _linger(self) -> None:
        quarrel = self.quarrel
        unopposed = quarrel.step == CALLED and not (quarrel.later or quarrel.contested)
        self.wake_at = ticks_add(self.app.board.ticks(), _UNOPPOSED_MS if unopposed else _ARGUING_MS)

    def overhear(self, key: str) -> bool:
        self._linger()
        return False

    def seat(self, seat: int, at: int) -> None:
        self._tell(self._press, seat, at)

    def _press(self, seat: int, at: int) -> None:
        quarrel, race = self.quarrel, self.quarrel.race
        if quarrel.press(seat, at):
            self.seat_tone(seat)
            if quarrel.race is not race or not quarrel.later:  # the cards being checked are another's now
                self.app.back_to(self)
            if self is self.app.screen:
                self.app.controls.expect_unaimed()

    def wake(self) -> None:
        race = self.quarrel.race
        if race and self.quarrel.step == WHOSE:  # the order may be asked for after all
            other, gap = race.gaps()[0]
            name, other_name = self.names[race.floor], self.names[other]
            self.app.notice = self.text("claim.was-first", name=name, other=other_name, count=gap)
        self._tell(self.quarrel.close)

    def back(self) -> None:
        self._tell(self.quarrel.back)

    def _pick(self, seat: int) -> None:
        self._tell(self.quarrel.pick, seat)

    def _switch(self, kind: int) -> None:
        self.quarrel.kind = kind

    def _contest(self) -> None:
        self.quarrel.contest()
        self._check(self.quarrel.kind)

    def _check_later(self) -> None:
        self._tell(self.quarrel.explain, events.KKORI)
        if self.quarrel.step == CALLED:
            self._check(events.KKORI)

    def _finish(self) -> None:
        self._tell(self.quarrel.close)
        self.app.open("sasakki.finish")

    def _check(self, kind: int) -> None:
        quarrel = self.quarrel

        def rule(top: Play, cards: Cards) -> None:
            self.app.back_to(self)
            self._tell(quarrel.show, kind, top, cards)

        known = quarrel.top if kind == quarrel.kind and not quarrel.cards else None
        loader.load("games.sasakki.check").ask(self, INTERRUPTS[kind], self.names[quarrel.seat], known, rule)


SCREEN = Claim
