"""One open deal: the declarations, whose turn it is, the trick, and who has gone out."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import SEATS, Refusal
from haedal.rules.sasakki import combinations
from haedal.rules.sasakki.cards import HAND_SIZE, plain_tens, red_tens
from haedal.rules.sasakki.deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Event, Result
    from haedal.rules.game import HouseRules
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play

INTERRUPTS = {events.CHA: "cha", events.KKORI: "kkori"}


class Deal:
    def __init__(self, rules: HouseRules, leader: int | None) -> None:
        self.rules = rules
        self.turn = leader  # None while any seat may lead
        self.left = [HAND_SIZE] * 4
        self.places: list[int] = []
        self.deck = Deck()
        self.run: tuple[int, ...] = ()  # the red tens' seats, the runner first
        self.stopper: int | None = None
        self.reds_played: list[int] = []  # the seat that played each red ten
        self.top: Play | None = None  # the last play; it stays after its trick, to explain late claims
        self.top_seat = -1
        self.leading = True  # whether the next play starts a trick
        self.passes = 0
        self.window_open = False
        self.closed_by: int | None = None  # who closed the window with the very last event
        self.begun = False  # the seat on turn has pressed its button

    @property
    def started(self) -> bool:
        return self.top is not None

    @property
    def finished(self) -> bool:
        return len(self.places) >= 3

    @property
    def multiplier(self) -> int:
        return 4 if self.stopper is not None else 2 if self.run else 1

    @property
    def to_beat(self) -> Play | None:
        return None if self.leading else self.top

    @property
    def known_reds(self) -> tuple[int, ...]:
        """Both red tens' seats, or nothing while the table cannot know."""
        return self.run or (tuple(self.reds_played) if len(self.reds_played) == 2 else ())

    def would_close(self, event: Event) -> bool:
        """Whether an allowed event would end the deal with a score."""
        if event[0] == events.PLAY or event[0] in INTERRUPTS:
            return len(self.places) == 2 and len(event) - 2 == self.left[event[1]]
        return event[0] == events.RESULT

    def after(self, seat: int) -> int:
        """The next seat in turn order that still has cards."""
        step = 1 if self.rules["direction"] == "clockwise" else 3
        seat = (seat + step) % 4
        while not self.left[seat]:
            seat = (seat + step) % 4
        return seat

    def check(self, event: Event) -> Refusal | None:
        kind = event[0]
        if kind in (events.RUN, events.STOP):
            return self._check_declaration(event)
        if kind == events.RESULT:
            return self._check_result(event[1:5], event[5:])
        if kind not in (events.PLAY, events.PASS, events.BEGIN) and kind not in INTERRUPTS:
            return Refusal("not-now")
        seat, cards = event[1], event[2:]
        if not self.left[seat]:
            return Refusal("player-is-out", seat=seat)
        if kind in INTERRUPTS:
            return (
                self.check_claim(seat, INTERRUPTS[kind])
                or combinations.check_interrupt(INTERRUPTS[kind], cards, self.top)
                or self._check_cards(seat, cards)
            )
        if self.turn is not None and seat != self.turn:
            return Refusal("out-of-turn", seat=seat, other=self.turn)
        if kind == events.BEGIN:
            return self._check_begin()
        if kind == events.PASS:
            return Refusal("must-lead", seat=seat) if self.leading else None
        return combinations.check_play(cards, self.to_beat, self.rules["bombs"]) or self._check_cards(
            seat, cards
        )

    def check_claim(self, seat: int, interrupt: str) -> Refusal | None:
        """Whether this seat may call a "cha" or "kkori" now, whatever cards it shows."""
        if not self.left[seat]:
            return Refusal("player-is-out", seat=seat)
        top = self.top
        gone = self.leading and not self.window_open and self.closed_by is None
        refusal = combinations.check_invited(interrupt, None if gone else top)
        if refusal or top is None:
            return refusal
        if seat == self.top_seat:
            return Refusal("own-play", seat=seat, top=top.cards)
        if self.closed_by is not None:
            return Refusal("too-late", other=self.closed_by, top=top.cards)
        if not self.window_open:
            return Refusal("nothing-to-interrupt", "passed", top=top.cards)
        if self.begun and seat != self.turn:
            return Refusal("too-late", "begun", other=self.turn, top=top.cards)
        return None

    def _check_begin(self) -> Refusal | None:
        closes_window = self.window_open and not self.leading and self.rules["window"] == "next-turn"
        return None if closes_window and not self.begun else Refusal("not-now")

    def _check_declaration(self, event: Event) -> Refusal | None:
        if self.started:
            return Refusal("not-now", "after-first-card")
        if event[0] == events.RUN:
            return Refusal("not-now", "second-run") if self.run else None
        if not self.run:
            return Refusal("stop-without-run")
        if self.stopper is not None:
            return Refusal("not-now", "second-stop")
        return Refusal("stop-by-runner", seat=event[1]) if event[1] in self.run else None

    def _check_cards(self, seat: int, cards: Cards) -> Refusal | None:
        left = self.left[seat]
        if len(cards) > left:
            return Refusal("impossible-cards", "too-many", seat=seat, cards=cards, count=left)
        refusal = self.deck.check(cards)
        if refusal:
            return refusal
        if plain_tens(cards):
            return Refusal("choice-needed", "colour", cards=cards)
        if self.run:
            held = self.run.count(seat) - self.reds_played.count(seat) - red_tens(cards)
            if held < 0:
                return Refusal("impossible-cards", "no-red-left", seat=seat, cards=cards)
            if held > left - len(cards):
                return Refusal("impossible-cards", "must-hold-red", seat=seat, cards=cards)
        return None

    def _check_result(self, order: tuple[int, ...], reds: tuple[int, ...]) -> Refusal | None:
        for place, seat in enumerate(self.places):
            if order[place] != seat:
                return Refusal("contradicts-play", "place", seat=seat, number=place + 1)
        if not reds:
            return None if self.known_reds else Refusal("choice-needed", "reds")
        for seat in SEATS:
            if reds.count(seat) < (self.run or self.reds_played).count(seat):
                return Refusal("contradicts-play", "red", seat=seat)
        for seat in reds:
            if reds.count(seat) - self.reds_played.count(seat) > self.left[seat]:
                return Refusal("contradicts-play", "no-room", seat=seat)
        return None

    def apply(self, event: Event) -> None:
        kind = event[0]
        if kind == events.RUN:
            self.run = event[1:]
        elif kind == events.STOP:
            self.stopper = event[1]
        elif kind == events.BEGIN:
            self.begun = True
        elif kind == events.PASS:
            self._pass(event[1])
        else:
            self._play(event[1], event[2:], INTERRUPTS.get(kind, ""))

    def _play(self, seat: int, cards: Cards, interrupt: str) -> None:
        top = (
            combinations.as_interrupt(cards, interrupt)
            if interrupt
            else combinations.classify(cards, self.to_beat)
        )
        assert top is not None
        self.reds_played += [seat] * self.deck.show(cards)
        self.left[seat] -= len(cards)
        if not self.left[seat]:
            self.places.append(seat)
        self.top, self.top_seat = top, seat
        self.passes, self.closed_by, self.begun = 0, None, False
        self.window_open = bool(top.invites)
        self.leading = bool(interrupt) and self.rules["after-cha"] == "leads"
        self.turn = seat if self.leading and self.left[seat] else self.after(seat)

    def _pass(self, seat: int) -> None:
        self.passes += 1
        self.begun = False
        others = 4 - len(self.places) - (1 if self.left[self.top_seat] else 0)
        self.leading = self.passes >= others
        closes = self.window_open and (self.leading or self.rules["window"] == "next-turn")
        self.closed_by = seat if closes else None
        if closes:
            self.window_open = False
        if self.leading and not self.left[self.top_seat]:
            seat = self.top_seat
        self.turn = self.after(seat)

    def result(self, order: tuple[int, ...] = (), reds: tuple[int, ...] = ()) -> Result:
        """The deal's result, from what the table says and, for the rest, from the plays."""
        order = order or tuple(self.places + [seat for seat in SEATS if self.left[seat]])
        # Red tens that were never played are in the last player's hand.
        reds = reds or self.run or tuple(self.reds_played + [order[3], order[3]])[:2]
        return order + (min(reds), max(reds), self.multiplier)
