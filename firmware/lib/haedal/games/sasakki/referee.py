"""Following play: the entries, and what a press of a seat's button means at each moment."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal import sound
from haedal.games.sasakki.entries import count_minute, game_of, in_deal
from haedal.rules import events, sheet
from haedal.rules.game import SEATS
from haedal.rules.race import RACE_MS, Race
from haedal.rules.sasakki.cards import colour_tens, plain_tens
from haedal.rules.sasakki.combinations import colourings
from haedal.ui.playing import Playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.rules.game import Refusal
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.deal import Deal

_WAITING_MS = 45000  # then the table has played on without the claim


class Referee(Playing):
    hears_claims = True

    def __init__(self, app: App, leader: int = 0) -> None:
        super().__init__(app)
        self._leader = leader  # of a deal in which any seat may lead
        self._played_at = self._entered_at = app.board.ticks()
        self._could_claim: list[int] = []  # before the last entry
        self._begins_at: int | None = None  # when the press of the seat on turn counts
        self.waiting: Race | None = None  # a claim on a play that is not entered yet

    @property
    def deal(self) -> Deal:
        return game_of(self.match).next_deal()

    @property
    def turn(self) -> int:
        turn = self.deal.turn
        return self._leader if turn is None else turn

    def play(self, cards: Cards) -> None:
        self._show(events.PLAY, self.turn, cards)

    def check_cards(self, kind: int, seat: int, cards: Cards) -> Refusal | None:
        """Refuses only what no colour of the tens would allow."""
        refusals = [self.deal.check((kind, seat) + way) for way in colourings(cards) or [cards]]
        return refusals[len(refusals) // 2] if all(refusals) else None

    def _show(self, kind: int, seat: int, cards: Cards, next_race: Race | None = None) -> None:
        """Enters cards, once their tens have a colour."""
        refusal = self.check_cards(kind, seat, cards) if plain_tens(cards) else None
        if refusal:
            self.refuse(refusal, self.names)
        elif 0 < plain_tens(cards) < 4:
            self.app.open("sasakki.tens", cards, lambda way: self.take((kind, seat) + way, next_race))
        else:
            self.take((kind, seat) + colour_tens(cards, 2), next_race)

    def take(self, event: Event, next_race: Race | None = None) -> None:
        app, game, kind = self.app, game_of(self.match), event[0]
        could_claim, before = self.claimants(), list(game.totals)
        if not self.enter(*in_deal(self.match, event)):
            return
        self._entered_at, self._could_claim = app.board.ticks(), could_claim if kind <= events.PASS else []
        self.begin_at(None)
        if kind != events.PASS:
            self._played_at = self._entered_at
        waiting = self.waiting
        if waiting and ticks_diff(self._entered_at, waiting.started) > _WAITING_MS:
            waiting = self.waiting = None
        if self.match.last_row:
            app.sound.play(sound.FANFARE if game.over else sound.SCORED)
            app.open("sasakki.preview", sheet.result_of(self.match.last_row), before)
            return
        if kind in (events.CHA, events.KKORI):
            app.sound.play(sound.ACCEPTED)
            app.controls.expect_unaimed()
            if waiting and waiting.floor == event[1]:
                waiting = self.waiting = None
        if next_race:
            self.hear(next_race)
        elif waiting and kind != events.PASS and waiting.floor in self.claimants():
            self.hear(waiting)

    def claimants(self) -> list[int]:
        """The seats that may interrupt now."""
        deal = self.deal
        if not (deal.top and deal.window_open):
            return []
        return [seat for seat in SEATS if not deal.check_claim(seat, deal.top.invites)]

    def interrupt(self, seat: int, cards: Cards = (), next_race: Race | None = None) -> None:
        top = self.deal.top
        assert top
        self._show(
            events.CHA if top.invites == "cha" else events.KKORI, seat, cards or top.answer(), next_race
        )

    def begins_at(self, seat: int, at: int) -> int | None:
        """When this press begins the seat's turn, if it does: no sooner than the grace time allows."""
        if self.deal.check((events.BEGIN, seat)):
            return None
        return self.grace_ends if ticks_diff(self.grace_ends, at) > 0 else at

    @property
    def grace_ends(self) -> int:
        return ticks_add(self._played_at, self.app.setting("grace"))

    def is_claim(self, seat: int, at: int) -> bool:
        """The seat on turn claims too, whenever its press could not begin the turn and could be a claim."""
        if seat != self.turn:
            return True
        if self.deal.begun or self.begins_at(seat, at) is not None:
            return False
        return self._is_close_call(seat, at) or seat in self.claimants()

    def _is_close_call(self, seat: int, at: int) -> bool:
        return ticks_diff(at, self._entered_at) <= RACE_MS and seat in self._could_claim

    def seat(self, seat: int, at: int) -> None:
        if self.is_claim(seat, at) or (self.waiting and self.waiting.floor == seat):
            self.seat_tone(seat)
            self._claim(seat, at)
        elif not self.has_pressed and not self.waiting:
            self.begin_at(self.begins_at(seat, at))
            if self.has_pressed:
                self.seat_tone(seat)

    def _claim(self, seat: int, at: int) -> None:
        self.app.controls.expect_unaimed()
        waiting = self.waiting
        if waiting and (waiting.floor == seat or waiting.join(seat, at)):
            return self.hear(waiting)
        race, begins = Race(seat, at, self.app.board.random_byte), self._begins_at
        if begins is not None and ticks_diff(at, begins) <= RACE_MS:
            race.join(self.turn, begins)
        elif begins is not None:
            self.wake()
        return self.hear(race, self._is_close_call(seat, at) and not self.deal.begun)

    def hear(self, race: Race, close_call: bool = False) -> None:
        if race is self.waiting:
            self.waiting = None
        self.focus = ""
        self.app.back_to(self)
        self.app.open("sasakki.ruling", self, race, close_call)

    @property
    def has_pressed(self) -> bool:
        return self._begins_at is not None

    def begin_at(self, at: int | None) -> None:
        self._begins_at = self.wake_at = at

    def wake(self) -> None:
        """The turn begins."""
        if not self.deal.check((events.BEGIN, self.turn)):
            self.match.enter((events.BEGIN, self.turn))
            self.app.notice, self._could_claim = "", []

    def rewound(self) -> None:
        self._begins_at = self.wake_at = self.waiting = None
        self._could_claim = []

    def count_minute(self) -> bool:
        return count_minute(self.match)
