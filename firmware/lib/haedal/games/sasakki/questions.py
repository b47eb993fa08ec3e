"""What a claim may ask the table: whose it is, whether it was in time, and what a later press meant."""

from __future__ import annotations

from haedal import loader
from haedal.games.sasakki.verdict import BUTTON, draw_case
from haedal.hardware import SEAT_KEYS
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.sasakki.deal import INTERRUPTS
from haedal.rules.sasakki.quarrel import ASKED, CALLED, LOTS, OPEN, SHUT, SINGLE
from haedal.view.style import BIG, CLEAR, DIM, GOLD, LEFT, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.screens.sasakki.claim import Claim
    from haedal.view.page import Page


def draw(claim: Claim, page: Page) -> None:
    if claim.quarrel.later:
        _draw_later(claim, page)
    elif claim.quarrel.step == ASKED:
        _draw_question(claim, page)
    else:
        _draw_seats(claim, page)


def _draw_seats(claim: Claim, page: Page) -> None:
    text, quarrel, race = claim.text, claim.quarrel, claim.quarrel.race
    other = claim.other_kind
    switch = claim.offer(INTERRUPTS[other], "claim.as-" + INTERRUPTS[other], _switch, claim, other)
    if race is None:
        claim.title(page, text("claim.who-" + INTERRUPTS[quarrel.kind]))
        loader.load("ui.compass").compass(
            page, claim.names, SEATS, lambda seat: claim.tell(quarrel.pick, seat)
        )
        claim.row(page, [claim.back_choice(), switch])
        return
    claim.title(page, text("claim.whose-" + INTERRUPTS[quarrel.kind]), GOLD)
    pitch = min(56, (page.height - BUTTON - 26) // len(race.order))
    for place, (seat, gap) in enumerate([(race.floor, 0)] + race.gaps()):
        y, name = 26 + place * pitch, claim.names[seat]
        page.control(SEAT_KEYS[seat], (0, y, page.width, pitch - 3), (claim.tell, quarrel.pick, seat), DIM)
        page.text(name, 6, y + pitch // 2 - 13, SEAT + seat, BIG, LEFT)
        key = "claim.gap" if gap else "claim.tie" if race.dead_heat else "claim.first"
        page.text(text(key, count=gap), page.width - 6, y + pitch // 2 - 9, WHITE, CLEAR, RIGHT)
    both = claim.offer("both", "claim.both", _contest, claim)
    claim.row(page, [claim.choice("withdraw", claim.back), both, switch], page.height - BUTTON, BUTTON)


def _draw_question(claim: Claim, page: Page) -> None:
    question, answer = claim.quarrel.question, claim.quarrel.answer
    answers = [claim.offer("no", "claim.no", answer, OPEN), claim.offer("yes", "claim.yes", answer, SHUT)]
    if question == "take-back":
        answers.insert(1, claim.offer("single", "claim.single", answer, SINGLE))
    rows = (answers, [claim.back_choice(), claim.offer("lots", "claim.lots", answer, LOTS)])
    draw_case(claim, page, claim.heading(page), [claim.text("claim.ask." + question)], rows)


def _draw_later(claim: Claim, page: Page) -> None:
    text, quarrel = claim.text, claim.quarrel
    other, at = quarrel.later[0]
    name, explain = claim.names[other], quarrel.explain
    if other == quarrel.seat:
        order = text("claim.again", name=name)
    else:
        order = text(
            "claim.was-first", name=claim.names[quarrel.seat], other=name, count=quarrel.lead_over(at)
        )
    kinds = [claim.offer("kkori", "do.kkori", explain, events.KKORI)]
    kinds.insert(quarrel.invites == events.KKORI, claim.offer("cha", "claim.new-cha", explain, events.CHA))
    footer = [claim.back_choice(), claim.choice("check-kkori", _check_later, claim), claim.score_choice()]
    rows = (kinds + [claim.offer("no", "claim.neither", explain)], footer)
    question = text("claim.is-" + INTERRUPTS[quarrel.invites])
    draw_case(claim, page, claim.heading(page), [order, question], rows)


def _switch(claim: Claim, kind: int) -> None:
    claim.quarrel.kind = kind


def _contest(claim: Claim) -> None:
    claim.quarrel.contest()
    claim.check_cards(claim.quarrel.kind)


def _check_later(claim: Claim) -> None:
    claim.tell(claim.quarrel.explain, events.KKORI)
    if claim.quarrel.step == CALLED:
        claim.check_cards(events.KKORI)
