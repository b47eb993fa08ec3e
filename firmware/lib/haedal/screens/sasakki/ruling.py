"""A claim while following play. It holds the game until the `Hearing` has ruled on it."""

from __future__ import annotations

from haedal import sound
from haedal.games.sasakki.verdict import draw_case, draw_heading, why_not
from haedal.rules import events
from haedal.rules.sasakki.deal import INTERRUPTS
from haedal.rules.sasakki.hearing import Hearing
from haedal.ui.playing import Playing
from haedal.view.style import GOLD, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.game import Refusal
    from haedal.rules.race import Race
    from haedal.rules.sasakki.cards import Cards
    from haedal.screens.sasakki.follow import Follow
    from haedal.ui.screen import Choice
    from haedal.view.page import Page


class Ruling(Playing):
    def __init__(self, app: App, follow: Follow, race: Race, pressed: bool) -> None:
        super().__init__(app)
        self._follow, self._pressed = follow, pressed
        self.hearing = Hearing(follow.referee, race, pressed)
        self._judge_soon()

    def opened(self) -> None:
        hearing = self.hearing
        if not (self._pressed or hearing.asking or hearing.refusal or self._follow.referee.deal.beaten):
            self._show(hearing.cards)  # the table has already said that it stands

    def reader(self) -> int:
        return self.hearing.seat

    def _judge_soon(self) -> None:
        """Not at once: other presses of the same scan may still be in the queue."""
        self.focus, self.wake_at = "", self.app.board.ticks()

    def wake(self) -> None:
        if self.hearing.refusal and not self.hearing.asking:
            self.app.sound.play(sound.REFUSED)

    def draw(self, page: Page) -> None:
        hearing = self.hearing
        call = INTERRUPTS.get(hearing.kind, "black-pig")
        refusal = None if hearing.asking else hearing.refusal
        verdict = "calls-" + call if not refusal else "too-late" if hearing.is_late else call + "-fails"
        said = self.text("claim." + verdict)
        top = draw_heading(page, self.names[hearing.seat], hearing.seat, said, RED if refusal else GOLD)
        # Missing plays lies where Pass was, so that a tap meant for Pass only makes the claim wait.
        footer = [self.choice("withdraw", self.back), self.choice("missing", self._wait)]
        if hearing.asking:
            self._draw_question(page, top, footer)
        elif refusal:
            self._draw_refusal(page, top, footer, refusal)
        else:
            self._draw_offer(page, top, footer, call)

    def _draw_question(self, page: Page, top: int, footer: list[Choice]) -> None:
        text, deal = self.text, self._follow.referee.deal
        entry = "claim.turn" if deal.begun else "claim.pass" if deal.passes else "claim.card"
        answers = [
            ("entry-first", text(entry), (self._answer, False)),
            ("call-first", text("claim.call"), (self._answer, True)),
        ]
        footer.append(("lots", text("claim.lots"), (self._answer, None)))
        draw_case(self, page, top, [text("claim.which")], (answers, footer))

    def _draw_offer(self, page: Page, top: int, footer: list[Choice], call: str) -> None:
        text, hearing, deal = self.text, self.hearing, self._follow.referee.deal
        answers: list[Choice] = [("stands", text("do." + call + "-stands"), (self._show, hearing.cards))]
        if hearing.has_earlier:
            answers.append(("earlier", text("claim.earlier"), (self._earlier,)))
        if hearing.kind != events.PLAY:
            question = text("ranks.any", name=self.names[hearing.seat])
            footer.append(self.choice("other", self.app.open, "sasakki.pad", question, self._show))
        back = text("claim.then.goes-back", name=self.names[deal.top_seat]) if hearing.earlier else ""
        assert hearing.top
        said = [self._margin(), text("claim.shows"), back]
        draw_case(self, page, top, said, (answers, footer), (hearing.top.cards, hearing.cards))

    def _draw_refusal(self, page: Page, top: int, footer: list[Choice], refusal: Refusal) -> None:
        text, hearing, facts = self.text, self.hearing, refusal.facts
        if hearing.can_overrule:
            footer.append(("overrule", text("claim.overrule"), (self._overrule,)))
        why = why_not(text, refusal, self.names)
        turn = text("claim.then.next", name=self.names[self._follow.referee.turn])
        cards = (facts["top"], facts["cards"]) if "cards" in facts else None
        said = [why, "" if cards else self._margin(), text("claim.then.back"), turn]
        draw_case(self, page, top, said, ([self.choice("ok", self._close, True)], footer), cards)

    def _margin(self) -> str:
        """Against the turn that began first, or else the next press."""
        hearing, race = self.hearing, self.hearing.race
        other, gap = hearing.rival()
        if other is None:
            return ""
        key = "claim.why.ahead" if gap > 0 else "claim.why.behind" if gap else "claim.why.tie"
        if other == hearing.other and gap > 0 and race.time_of(other) == self._follow.referee.grace_ends:
            key = "claim.grace"
        return self.text(key, other=self.names[other], count=abs(gap))

    def seat(self, seat: int, at: int) -> None:
        if self.hearing.press(seat, at):
            self.seat_tone(seat)

    def back(self) -> None:
        self._close(False)

    def _answer(self, call_first: bool | None) -> None:
        self.hearing.answer(call_first)
        self._judge_soon()

    def _earlier(self) -> None:
        self.hearing.mean_earlier()
        self._judge_soon()

    def _overrule(self) -> None:
        self.hearing.overrule()
        self._show(self.hearing.cards)

    def _show(self, cards: Cards) -> None:
        self.app.back_to(self)
        if self.hearing.show(cards):
            self._follow.colour(cards, self._stand)
        else:
            self._judge_soon()

    def _stand(self, cards: Cards) -> None:
        hearing, follow = self.hearing, self._follow
        owner = self.names[follow.referee.deal.top_seat]
        notice = self.text("claim.then.goes-back", name=owner) if hearing.earlier else ""
        count, entry = hearing.entry(cards, self.match.entries())
        if follow.take(entry, count, hearing.later):
            self.app.notice = notice

    def _wait(self) -> None:
        self.hearing.wait()
        self.app.notice = ""
        self._leave()

    def _close(self, confirmed: bool) -> None:
        if self.hearing.close(confirmed):
            self._judge_soon()
        else:
            self._leave()

    def _leave(self) -> None:
        if self.hearing.notes:
            self.match.enter(*self.hearing.notes)
        self._follow.wake_at = self._follow.referee.begins_at
        self.app.back_to(self._follow)


SCREEN = Ruling
