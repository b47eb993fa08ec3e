"""Sasakki's practice: a race, a late cha, and a deal's score."""

from __future__ import annotations

from haedal import loader, sound
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.race import Race
from haedal.rules.sasakki import scoring
from haedal.rules.sasakki.deal import Deal
from haedal.rules.sasakki.quarrel import OPEN, SHUT, WHOSE, Quarrel
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.screens.practice import Practice, Scene


def _others(taken: list[int]) -> list[int]:
    return [seat for seat in SEATS if seat not in taken]


def _race(practice: Practice) -> Scene:
    text, marks = practice.text, practice.marks
    seat, at = yield text("practice.race"), SEATS, True
    race = Race(seat, at, practice.app.board.random_byte)
    while True:
        marks[race.floor] = text("claim.tie" if race.dead_heat else "claim.first")
        for seat, gap in race.gaps():
            marks[seat] = text("claim.gap", count=gap)
        waiting = [seat for seat in SEATS if not marks[seat]]
        press = yield text("practice.raced", name=practice.names[race.floor]), waiting, True
        if not press:
            return
        seat, at = press
        if not race.join(seat, at):
            marks[seat] = text("tally.late")


def _late_cha(practice: Practice) -> Scene:
    text, names, random_byte = practice.text, practice.names, practice.app.board.random_byte
    deal, caller = Deal(practice.rules, 0), 2
    rival = deal.after(0)
    asked = text("practice.cha", seat=names[0], other=names[rival], name=names[caller])
    first, at = yield asked, (rival, caller), True
    quarrel = Quarrel(deal, random_byte, at, first)
    practice.marks[first] = text("claim.first")
    second, later = yield asked, (rival + caller - first,), True
    quarrel.press(second, later)
    if quarrel.step == WHOSE:
        yield text("practice.whose", name=names[caller]), (caller,), False
        quarrel.pick(caller)
    else:  # too far apart to be a race, so the table's word settles it
        quarrel = Quarrel(deal, random_byte, at)
        quarrel.pick(caller)
        quarrel.answer(OPEN if first == caller else SHUT)
    stands = quarrel.outcome == events.STOOD
    practice.app.sound.play(sound.ACCEPTED if stands else sound.REFUSED)
    practice.marks = [""] * 4
    why = "\n".join(loader.load("games.sasakki.reasons").of_quarrel(text, quarrel, names))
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
