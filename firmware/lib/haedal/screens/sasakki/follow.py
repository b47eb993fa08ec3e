"""Following play: the turn, the play to beat, and what can answer it."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal import sound
from haedal.navigator import screen_module
from haedal.rules import events, sheet
from haedal.rules.game import SEATS
from haedal.rules.race import RACE_MS, Race
from haedal.rules.sasakki.cards import RANKS, TEN, colour_tens, plain_tens, run_of
from haedal.rules.sasakki.combinations import check_play, colourings
from haedal.screens.base import FOOTER_HEIGHT, FOOTER_Y
from haedal.screens.playing import Playing
from haedal.screens.sasakki.entries import count_minute, game_of, in_deal
from haedal.screens.sasakki.ranks import SPARE_Y, ask_run, draw_ranks
from haedal.screens.sasakki.words import describe, play_name
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, LEFT, PLAIN, RIGHT, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.rules.game import Refusal
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.rules.sasakki.deal import Deal
    from haedal.view.page import Page


class Follow(Playing):
    hears_claims = True

    def __init__(self, app: App, leader: int = 0) -> None:
        super().__init__(app)
        self._leader = leader  # of a deal in which any seat may lead
        self._weak: tuple[Play | None, list[int]] = (None, [])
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

    def draw(self, page: Page) -> None:
        deal, top = self.deal, self.deal.to_beat
        self._draw_header(page, deal)
        bomb = self.choice("bomb", self._more, "ask_bomb")
        if top is None:
            spare = [self.choice("pair", self._more, "ask_pair")]
            spare += [
                self.choice(name, ask_run, self.app, copies, self.play)
                for name, copies in (("straight", 1), ("double", 2))
            ]
            draw_ranks(page, self._play_rank, spare)
        else:
            is_pig = top.kind.endswith("pig")
            spare = [bomb, self.choice("other", self._more, "ask_any")]
            draw_ranks(page, self._play_rank, spare, self._too_weak(top), 2 if is_pig else 3)
            if is_pig:
                page.sprite(top.kind, 272, SPARE_Y + 9)
        name, label, action = self.choice("pass", self._enter, (events.PASS, self.turn)) if top else bomb
        page.button(
            name,
            (136, FOOTER_Y, 120, FOOTER_HEIGHT),
            label,
            action,
            WHITE,
            BIG if top else BOLD,
            SEAT + self.turn,
        )
        page.likely = "waiting" if self.waiting else "pass"
        footer = [(260, 60, self.choice("menu", self.app.open, "menu"))]
        footer.append((0, 64, self.choice("undo", self.undo) if deal.started else self.back_choice()))
        if self.waiting:
            footer.append((68, 64, self.choice("waiting", self.hear, self.waiting)))
        elif deal.top and deal.window_open:
            footer.append((68, 64, self.choice(deal.top.invites, self._ask_claimant)))
        for x, width, (name, label, action) in footer:
            page.button(
                name, (x, FOOTER_Y, width, FOOTER_HEIGHT), label, action, GOLD if x == 68 else GREY, PLAIN
            )

    def _draw_header(self, page: Page, deal: Deal) -> None:
        text, names, top = self.text, self.names, deal.to_beat
        used = page.text(
            text("follow.beat" if top else "follow.lead", name=names[self.turn]),
            2,
            2,
            SEAT + self.turn,
            BOLD,
            LEFT,
        )
        play = play_name(text, top) if top else ""
        if top and top.interrupt:
            play = text("do." + top.interrupt) + " · " + play
        page.text(play, 318, 2, WHITE, BOLD, RIGHT, 310 - used)
        for seat in SEATS:
            left = deal.left[seat]
            page.text(
                names[seat] + " " + str(left), 40 + 80 * seat, 18, SEAT + seat if left else DIM, room=80
            )
        if self.waiting:
            line = text("follow.waiting", name=names[self.waiting.floor])
        elif top and "straight" in top.kind and self.match.last[-1][0] != events.BEGIN:
            line = text("follow.lowest")
        else:
            line = describe(text, self.match.last, names) if deal.started else text("follow.first")
        page.text(self.notice or line, 160, 34, GOLD if self.notice or self.waiting else GREY)

    def _cards_at(self, rank: int) -> Cards:
        """What a tap on a rank means: the shape of the play to beat, or a single."""
        top = self.deal.to_beat
        if top is None or top.kind == "sasakki":
            return run_of(rank, 1, 3 if top else 1)
        return top.same_shape(rank) or run_of(
            rank, len(RANKS) - rank, 2 if top.kind == "double-straight" else 1
        )

    def _too_weak(self, top: Play) -> list[int]:
        if self._weak[0] is not top:
            bombs, weak = self.match.game.rules["bombs"], []
            for rank in range(len(RANKS)):
                cards = self._cards_at(rank)
                ways = colourings(cards) if rank == TEN else [cards]
                if all(check_play(way, top, bombs) for way in ways):
                    weak.append(rank)
            self._weak = (top, weak)
        return self._weak[1]

    def _more(self, question: str) -> None:
        getattr(screen_module("sasakki.other_plays"), question)(self)

    def _play_rank(self, rank: int) -> None:
        self.play(self._cards_at(rank))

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
            self.app.open("sasakki.tens", cards, lambda way: self._enter((kind, seat) + way, next_race))
        else:
            self._enter((kind, seat) + colour_tens(cards, 2), next_race)

    def _enter(self, event: Event, next_race: Race | None = None) -> None:
        app, game, kind = self.app, game_of(self.match), event[0]
        could_claim, before = self.claimants(), list(game.totals)
        if not self.enter(*in_deal(self.match, event)):
            return
        self._entered_at, self._could_claim = app.board.ticks(), could_claim if kind <= events.PASS else []
        self.begin_at(None)
        if kind != events.PASS:
            self._played_at = self._entered_at
        if self.match.last_row:
            app.sound.play(sound.FANFARE if game.over else sound.SCORED)
            app.open("sasakki.preview", sheet.result_of(self.match.last_row), before)
        elif kind in (events.CHA, events.KKORI):
            app.sound.play(sound.ACCEPTED)
            self.waiting = None
            if next_race:
                self.hear(next_race)
        elif self.waiting and kind == events.PLAY and self.waiting.floor in self.claimants():
            self.hear(self.waiting)

    def claimants(self) -> list[int]:
        """The seats that may interrupt now."""
        deal = self.deal
        if not (deal.top and deal.window_open):
            return []
        return [seat for seat in SEATS if not deal.check_claim(seat, deal.top.invites)]

    def _ask_claimant(self) -> None:
        seats = [self.turn] if self.has_pressed else self.claimants()
        if len(seats) == 1:
            self.interrupt(seats[0])
        else:
            self.app.open("seats", self.text("follow.who"), seats, self.interrupt)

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
        earliest = ticks_add(self._played_at, self.app.setting("grace"))
        return earliest if ticks_diff(earliest, at) > 0 else at

    def seat(self, seat: int, at: int) -> None:
        app, deal = self.app, self.deal
        if not deal.started:
            if deal.turn is None and app.screen is self:
                self.seat_tone(seat)
                self._leader = seat
        elif seat != deal.turn:
            self._claim(seat, at)
        elif not self.has_pressed and not self.waiting:
            self.begin_at(self.begins_at(seat, at))
            if self.has_pressed:
                self.seat_tone(seat)

    def _claim(self, seat: int, at: int) -> None:
        self.seat_tone(seat)
        if self.waiting:
            self.waiting.join(seat, at)
            return self.hear(self.waiting)
        race, begins = Race(seat, at, self.app.board.random_byte), self._begins_at
        if begins is not None and ticks_diff(at, begins) <= RACE_MS:
            race.join(self.turn, begins)
        elif begins is not None:
            self.wake()
        close = ticks_diff(at, self._entered_at) <= RACE_MS and seat in self._could_claim
        return self.hear(race, close and not self.deal.begun)

    def hear(self, race: Race, close_call: bool = False) -> None:
        self.waiting = None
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


SCREEN = Follow
