"""A match of Sasakki: its deals, penalties and corrections, and when it ends."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import SEATS, Refusal
from haedal.rules.sasakki import combinations, scoring
from haedal.rules.sasakki.deal import Deal
from haedal.rules.scored import ScoredGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from haedal.rules.events import Event, Result
    from haedal.rules.game import HouseRules, Row

DAY = 1
NIGHT = 2
# What other descriptions of the game mostly give
COMMON_RULES = {"bombs": "any", "after-cha": "leads", "first-lead": "winner"}
_TALLIED = {events.RUN: "runs", events.STOP: "stops", events.CHA: "chas", events.KKORI: "kkoris"}


class Sasakki(ScoredGame):
    NAME = "sasakki"
    HOUSE_RULES = (
        ("until", "never", ("deals", "points", "minutes", "chips", "never")),
        ("limit", 12, range(1, 1000001)),
        ("direction", "counterclockwise", ("counterclockwise", "clockwise")),
        ("bombs", "more-cards", ("more-cards", "any", "except-doubles")),
        ("after-cha", "continues", ("continues", "leads")),
        ("window", "next-turn", ("next-turn", "next-play", "take-back")),
        ("pig", "in-turn", ("in-turn", "stops-play")),
        ("pig-stake", 2, (2, 1)),
        ("first-lead", "three", ("three", "winner")),
    )
    TALLIES = ("wins", "runs", "stops", "chas", "kkoris")

    def __init__(self, rules: HouseRules | None = None, seats: int = 4) -> None:
        super().__init__(rules, seats)
        self.deal: Deal | None = None
        self.last_winner: int | None = None
        self.ended = False

    @property
    def is_open(self) -> bool:
        return self.deal is not None

    @property
    def over(self) -> bool:
        until, limit = self.rules["until"], self.rules["limit"]
        return (
            self.ended
            or (until == "deals" and self.counted >= limit)
            or (until == "points" and max(self.points) >= limit)
            or (until == "chips" and min(self.points) <= -limit)
        )

    def time_is_up(self, minutes_played: int) -> bool:
        """The rules have no clock: whoever has one asks this, and enters END when the deal closes."""
        return self.rules["until"] == "minutes" and minutes_played >= self.rules["limit"]

    def next_deal(self) -> Deal:
        """The open deal, or the one that DEAL would open."""
        return self.deal or Deal(
            self.rules, self.last_winner if self.rules["first-lead"] == "winner" else None
        )

    def points_for(self, result: Result) -> list[int]:
        return scoring.points(result, self.rules["pig-stake"])

    def winners_of(self, result: Result) -> list[int]:
        return [result[0]]

    def _candidates(self) -> Iterator[Event]:
        if self.deal is None:
            yield (events.DEAL, 0)
            return
        for seat in SEATS:
            yield (events.PASS, seat)
            yield (events.STOP, seat)
            for other in SEATS:
                yield (events.RUN, seat, other)
            for top in (self.deal.top, self.deal.beaten):
                if top and top.invites:
                    for cards in combinations.colourings(top.answer()):
                        yield (events.CHA if top.invites == "cha" else events.KKORI, seat) + cards
            if self.deal.turn in (seat, None) or self.deal.may_answer_pig(seat):
                for plain in combinations.every_combination():
                    for cards in combinations.colourings(plain):
                        yield (events.PLAY, seat) + cards

    def check(self, event: Event) -> Refusal | None:
        kind = event[0]
        if kind == events.AMEND:
            return self._check_amend(event)
        if self.deal is None and self.over:
            return Refusal("match-over")
        if kind == events.CLAIM:
            return None
        if kind in (events.DEAL, events.PAY, events.END):
            if self.deal:
                return Refusal("not-now", "sasakki-open")
            return (
                Refusal("own-seat", "pay", seat=event[1])
                if kind == events.PAY and event[1] == event[2]
                else None
            )
        if self.deal is None:
            return Refusal("not-now", "no-deal")
        return None if kind == events.ABANDON else self.deal.check(event)

    def apply(self, event: Event) -> Row | None:
        kind = event[0]
        tally = _TALLIED.get(event[2] if kind == events.CLAIM else kind)
        if tally:
            self.tallies[tally][event[1]] += 1
        if kind == events.AMEND:
            return self._amend(event)
        if kind == events.PAY:
            return self._pay(event[1], event[2], event[3])
        if kind == events.DEAL:
            self.deal = self.next_deal()
        elif kind == events.END:
            self.ended = True
        elif self.deal and kind == events.ABANDON:
            self._abandon(self.deal)
        elif self.deal and kind == events.RESULT:
            return self._close(self.deal.result(event[1:5], event[5:]))
        elif self.deal and kind != events.CLAIM:
            self.deal.apply(event)
            if self.deal.finished:
                return self._close(self.deal.result())
        return None

    def _abandon(self, deal: Deal) -> None:
        # A table that overrules the device declares them again, and they must not count twice.
        if deal.run:
            self.tallies["runs"][deal.run[0]] -= 1
        if deal.stopper is not None:
            self.tallies["stops"][deal.stopper] -= 1
        self.deal = None

    def _close(self, result: Result) -> Row:
        self.deal = None
        self.last_winner = result[0]
        return self._score(result)

    def _pay(self, payer: int, payee: int, amount: int) -> Row:
        moved = [0, 0, 0, 0]
        moved[payer], moved[payee] = -amount, amount
        self.points = [total + change for total, change in zip(self.points, moved)]
        return (events.PAY, 0) + tuple(moved)

    def snapshot(self) -> tuple[int, ...]:
        return super().snapshot() + (0 if self.last_winner is None else self.last_winner + 1, int(self.ended))

    def restore(self, snapshot: Sequence[int]) -> None:
        super().restore(snapshot)
        winner, ended = self._own_part(snapshot)[:2]
        self.last_winner = winner - 1 if winner else None
        self.ended = bool(ended)
        self.deal = None


GAME = Sasakki
