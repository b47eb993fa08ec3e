"""A claim while following play. Presses and answers go in, and out comes what to store.

It changes nothing itself, so a power cut in the middle of a hearing loses nothing that was entered.
"""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import Refusal
from haedal.rules.race import RACE_MS, Race, draw_lots, elapsed
from haedal.rules.sasakki.combinations import BLACK_PIG_CARDS, check_interrupt
from haedal.rules.sasakki.deal import INTERRUPTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from haedal.rules.events import Event
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.rules.sasakki.referee import Referee

_CARDS_LAID = (events.PLAY, events.CHA, events.KKORI)
_MOVES = _CARDS_LAID + (events.PASS, events.BEGIN)


class Hearing:
    def __init__(self, referee: Referee, race: Race, pressed: bool = True) -> None:
        """`pressed` is False for a shout, whose time the device cannot know."""
        self._referee, self._deal = referee, referee.deal
        self.notes: tuple[Event, ...] = ()  # the verdicts on claims that fell
        self._open(race, pressed)

    def _open(self, race: Race, pressed: bool) -> None:
        self.race, self._pressed = race, pressed
        self.later: Race | None = None  # what answers this claim, or is heard if it falls
        self._heard: list[int] = []
        self.other: int | None = None  # the seat on turn, if it pressed to begin
        begins = self._referee.begins_at
        if pressed and begins is not None and self._referee.turn not in race.order:
            self.other = self._referee.turn
            if abs(elapsed(begins, race.started)) <= RACE_MS:
                race.join(self.other, begins)
        self._next_claim()

    def _next_claim(self) -> bool:
        claims = [seat for seat in self.race.order if seat != self.other and seat not in self._heard]
        if not claims:
            return False
        deal, seat = self._deal, claims[0]
        self.seat = seat
        self._shown: Refusal | None = None
        self._came_first = False  # so the table says: before the entries that shut the window
        self.earlier = False  # the claim is on the play under the top one
        if self.has_earlier:
            self.earlier = bool(deal.beaten) if seat == deal.top_seat else not (deal.top and deal.top.invites)
        # Whether the table must say which came first
        if self._pressed:
            self.asking = self._referee.is_close_call(seat, self.race.time_of(seat))
        else:
            self.asking = self.is_late
        return True

    @property
    def has_earlier(self) -> bool:
        """Whether the claim could be on the play under the top one."""
        deal = self._deal
        recent = deal.beaten or (deal.under and not deal.passes and not deal.may_answer_pig(self.seat))
        return bool(recent and deal.left[self.seat] and self.seat != deal.under_seat and not self.earlier)

    @property
    def top(self) -> Play | None:
        """What the claim answers."""
        return self._deal.under if self.earlier else self._deal.top

    @property
    def kind(self) -> int:
        """CHA, KKORI, or PLAY for the black pig."""
        if self._deal.may_answer_pig(self.seat) and not self.earlier:
            return events.PLAY
        return events.KKORI if self.top and self.top.interrupt else events.CHA

    @property
    def cards(self) -> Cards:
        """What the claimant must show."""
        assert self.top
        return BLACK_PIG_CARDS if self.kind == events.PLAY else self.top.answer()

    @property
    def refusal(self) -> Refusal | None:
        deal, seat, top, kind = self._deal, self.seat, self.top, self.kind
        if self._shown or self._came_first or kind == events.PLAY:
            return self._shown
        refusal = deal.check_claim(seat, INTERRUPTS[kind])
        if not (top and top.invites and deal.left[seat]) or (seat == deal.top_seat and not self.earlier):
            return refusal
        if self.earlier and not deal.beaten:
            return Refusal("too-late", "played", other=deal.top_seat, top=top.cards)
        if refusal and refusal.reason != "too-late":
            return Refusal("too-late", "passed", top=top.cards)
        begins = self._referee.begins_at
        if self.other is not None and begins is not None:
            order = self.race.order
            if self.other in order:
                late = order.index(self.other) < order.index(seat)
            else:
                late = elapsed(begins, self.race.time_of(seat)) > 0
            return Refusal("too-late", "begun", other=self.other, top=top.cards) if late else None
        return refusal

    @property
    def is_late(self) -> bool:
        refusal = self.refusal
        return bool(refusal and refusal.reason == "too-late")

    @property
    def is_false(self) -> bool:
        return self._shown is not None

    @property
    def can_overrule(self) -> bool:
        """The table has the last word on time and on what was shown, but cannot make cards exist."""
        return self.is_late or self.is_false

    def rival(self) -> tuple[int | None, int]:
        """The turn that began first, or else the next press; and the claim's lead over it in milliseconds."""
        race = self.race
        place = race.order.index(self.seat)
        for other in [seat for seat in race.order[:place] if seat == self.other] + race.order[place + 1 :]:
            return other, elapsed(race.time_of(self.seat), race.time_of(other))
        return None, 0

    def press(self, seat: int, at: int) -> bool:
        """Returns whether the press counts."""
        referee, race = self._referee, self.race
        if not self._pressed or self._heard or race.is_over(at):
            if self.later:
                return self.later.join(seat, at)
            if seat != self.seat:
                self.later = Race(seat, at, referee.random_byte)
            return seat != self.seat
        if referee.is_claim(seat, at):
            counts = race.join(seat, at)
        else:
            counts = referee.begin(at)
            if counts and referee.begins_at is not None:
                self.other = seat
                race.join(seat, referee.begins_at)
        return counts and self._next_claim()

    def answer(self, call_first: bool | None) -> None:
        """The table says which came first, or with None leaves it to lots."""
        deal = self._deal
        if call_first is None:
            call_first = bool(draw_lots(2, self._referee.random_byte))
        if call_first:
            if deal.under and not (deal.passes or deal.begun):
                self.earlier = True
            self._came_first = True
        self.asking = False

    def overrule(self) -> None:
        self._shown = None
        self._came_first = self._came_first or self.is_late

    def mean_earlier(self) -> None:
        self.earlier, self._came_first = True, False
        self.asking = self.is_late and not self._pressed

    def show(self, cards: Cards) -> bool:
        """The claimant shows cards. Returns whether the claim stands."""
        under = self._deal.under
        if under and self.has_earlier and not check_interrupt(under.invites, cards, under):
            self.mean_earlier()
        if self.kind != events.PLAY:
            self._shown = check_interrupt(INTERRUPTS[self.kind], cards, self.top)
        return not self.refusal

    def entry(self, cards: Cards, entries: Iterable[Sequence[Event]]) -> tuple[int, tuple[Event, ...]]:
        """For a claim that stands: how many of these entries, newest first, give way, and to what."""
        deal, count = self._deal, 0
        kept: tuple[Event, ...] = ()
        own = (events.VERDICT, self.seat, self.kind, events.LATE)
        plays = int(self.earlier)
        for entry in entries if self._came_first or (deal.begun and self.seat != deal.turn) else ():
            kinds = [kind for kind, *_ in entry]
            plays -= len([kind for kind in kinds if kind in _CARDS_LAID])
            if plays < 0:
                break
            count += 1
            kept = tuple([one for kind, one in zip(kinds, entry) if kind not in _MOVES and one != own]) + kept
        return count, kept + self.notes + ((self.kind, self.seat) + cards,)

    def close(self, confirmed: bool = False) -> bool:
        """Drops the claim: as ruled if `confirmed`, or as withdrawn. Returns whether another is heard."""
        if confirmed and (self.is_late or self.is_false):
            outcome = events.LATE if self.is_late else events.FALSE
            self.notes += ((events.VERDICT, self.seat, self.kind, outcome),)
        self._heard.append(self.seat)
        if self._next_claim():
            return True
        later = self.later
        if later and self._referee.is_claim(later.floor, later.started):
            self._open(later, True)
            return True
        return False

    def wait(self) -> None:
        """The claim is on a play that is not entered yet."""
        race = self.race
        race.presses = [(seat, at) for seat, at in race.presses if seat not in self._heard + [self.other]]
        self._referee.rewound()
        self._referee.waiting = race
