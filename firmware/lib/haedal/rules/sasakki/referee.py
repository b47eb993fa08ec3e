"""Following play: what a press of a seat's button means at each moment. A claim then goes to a `Hearing`."""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.rules.race import RACE_MS, Race, after, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.rules.events import Event
    from haedal.rules.sasakki.deal import Deal
    from haedal.rules.sasakki.game import Sasakki

_WAITING_MS = 45000  # then the table has played on without the claim


class Referee:
    def __init__(self, game: Sasakki, leader: int, now: int, random_byte: Callable[[], int]) -> None:
        self.game = game
        self.random_byte = random_byte
        self.grace = 0  # the milliseconds after a play in which no turn can begin
        self._leader = leader  # of a deal in which any seat may lead
        self._played_at = self._entered_at = now
        self.rewound()

    def rewound(self) -> None:
        """The deal has changed, and not by a move."""
        self.begins_at: int | None = None  # when the press of the seat on turn counts
        self.waiting: Race | None = None  # a claim on a play that is not entered yet
        self._shut_out: list[int] = []  # who could claim a play that the last entry shut
        self._able = self.claimants()

    @property
    def deal(self) -> Deal:
        return self.game.next_deal()

    @property
    def turn(self) -> int:
        turn = self.deal.turn
        return self._leader if turn is None else turn

    @property
    def grace_ends(self) -> int:
        return after(self._played_at, self.grace)

    def claimants(self) -> list[int]:
        """The seats that may interrupt now."""
        deal = self.deal
        if not (deal.top and deal.window_open):
            return []
        return [seat for seat in SEATS if not deal.check_claim(seat, deal.top.invites)]

    def passes(self, until: int | None = None) -> tuple[Event, ...]:
        """The passes that bring the turn to a seat, or else end the trick."""
        deal, seat = self.deal, self.turn
        passes: tuple[Event, ...] = ()
        while seat != until and len(passes) < deal.passes_left:
            passes += ((events.PASS, seat),)
            seat = deal.after(seat)
        return passes

    def entered(self, event: Event, now: int) -> Race | None:
        """Notes a move that the deal has taken. Returns the waiting claim, if it can now be heard."""
        kind, seat = event[:2]
        could, self._able = self._able, self.claimants()
        still_open = self._able if kind == events.PASS or self.deal.beaten else ()
        shuts = kind in (events.PLAY, events.PASS)
        self._shut_out = [one for one in could if shuts and one not in still_open]
        if kind == events.BEGIN:
            return None
        self._entered_at, self.begins_at = now, None
        if kind != events.PASS:
            self._played_at = now
        waiting = self.waiting
        if waiting and (elapsed(waiting.started, now) > _WAITING_MS or (not shuts and waiting.floor == seat)):
            self.waiting = None
        elif waiting and kind != events.PASS and waiting.floor in self._able:
            self.waiting, self._shut_out = None, []
            return waiting
        return None

    def is_close_call(self, seat: int, at: int) -> bool:
        """Whether a press came so soon after an entry that the table must say which was first."""
        return seat in self._shut_out and elapsed(self._entered_at, at) <= RACE_MS

    def is_claim(self, seat: int, at: int) -> bool:
        """The seat on turn claims too, whenever its press could not begin the turn and could be a claim."""
        deal = self.deal
        if seat != self.turn or deal.may_answer_pig(seat):
            return True
        if deal.begun or not deal.check((events.BEGIN, seat)):
            return False
        return seat in self._able or self.is_close_call(seat, at)

    def begin(self, at: int) -> bool:
        """The seat on turn has pressed. Returns whether that begins its turn, now or after the grace time."""
        if self.begins_at is not None or self.waiting or self.deal.check((events.BEGIN, self.turn)):
            return False
        self.begins_at = self.grace_ends if elapsed(at, self.grace_ends) > 0 else at
        return True

    def press(self, seat: int, at: int) -> Race | None:
        """Returns the race to hear, if the press is a claim. If not, it may have set `begins_at`."""
        waiting, claims = self.waiting, self.is_claim(seat, at)
        if waiting and (waiting.floor == seat or (claims and waiting.join(seat, at))):
            self.waiting = None
            return waiting
        if claims:
            return Race(seat, at, self.random_byte)
        self.begin(at)
        return None
