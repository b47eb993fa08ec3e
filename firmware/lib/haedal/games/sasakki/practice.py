"""Sasakki's practice: a race, a late cha, and a deal's score."""

from __future__ import annotations

from haedal import sound
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.presses import Presses
from haedal.rules.sasakki import scoring
from haedal.rules.sasakki.deal import Deal
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.screens.practice import Practice, Scene


def _others(taken: list[int]) -> list[int]:
    return [seat for seat in SEATS if seat not in taken]


def _race(practice: Practice) -> Scene:
    text, marks = practice.text, practice.marks
    presses = Presses(practice.app.board.random_byte)
    press = yield text("practice.race"), SEATS, True
    while press:
        presses.add(*press)
        first = presses.order[0]
        gaps = [presses.gap(first, seat) for seat in presses.order]
        for seat, gap in zip(presses.order, gaps):
            key = "claim.gap" if gap else "claim.tie" if gaps.count(0) > 1 else "claim.first"
            is_long = gap >= 10000  # too many digits for a seat's place
            marks[seat] = (
                "+" + text("settings.seconds", count=gap // 1000) if is_long else text(key, count=gap)
            )
        press = yield text("practice.raced", name=practice.names[first]), _others(presses.order), True


def _late_cha(practice: Practice) -> Scene:
    from haedal.games.sasakki.verdict import margin
    from haedal.rules.sasakki.quarrel import Quarrel

    text, names, random_byte = practice.text, practice.names, practice.app.board.random_byte
    deal, caller = Deal(practice.rules, 0), 2
    rival = deal.after(0)
    asked = text("practice.cha", seat=names[0], other=names[rival], name=names[caller])
    first, at = yield asked, (rival, caller), True
    quarrel = Quarrel(deal, Presses(random_byte, [(first, at)]))
    practice.marks[first] = text("claim.first")
    quarrel.press(*(yield asked, (rival + caller - first,), True))
    yield text("practice.whose", name=names[caller]), (caller,), False
    quarrel.pick(caller)
    stands = quarrel.outcome == events.STOOD
    practice.app.sound.play(sound.ACCEPTED if stands else sound.REFUSED)
    practice.marks = [""] * 4
    then = "claim.then.other-back" if stands else "claim.then.other"
    lead = quarrel.presses.gap(caller, rival)
    why = margin(text, lead, names[rival]) + "\n" + text(then, name=names[rival])
    verdict = text("claim.in-time" if stands else "claim.too-late")
    yield text("practice.ruled", name=names[caller], verdict=verdict, why=why), (), False


def _score(practice: Practice) -> Scene:
    text, marks = practice.text, practice.marks
    order: list[int] = []
    reds: list[int] = []
    while len(order) < 3:
        seat, _ = yield text("practice.out"), _others(order), True
        order.append(seat)
        marks[seat] = text("practice.place-" + str(len(order)))
    while len(reds) < 2:
        seat, _ = yield text("practice.reds"), _others(reds), False
        reds.append(seat)
        marks[seat] = "♥10" if len(reds) == 1 else "♦10"
    result = tuple(order + _others(order) + reds + [1])
    marks[:] = [signed(points) for points in scoring.points(result, practice.rules["pig-stake"])]
    practice.app.sound.play(sound.SCORED)
    yield text("practice.scored", why=text("score." + scoring.outcome(result))), (), False


SCENES = (_race, _late_cha, _score)
