"""The quarrel over a cha or a kkori while keeping score. Presses and answers go in, and verdicts come out.

Nobody has told the device whose turn it is, so it never guesses what a press meant: it asks.
"""

from __future__ import annotations

from haedal.rules import events
from haedal.rules.race import RACE_MS, Race, draw_lots, elapsed
from haedal.rules.sasakki.combinations import as_interrupt, check_interrupt
from haedal.rules.sasakki.deal import INTERRUPTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.rules.events import Event
    from haedal.rules.game import Refusal
    from haedal.rules.race import Press
    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.rules.sasakki.deal import Deal

# The steps
WHO = 0  # nobody pressed: who calls?
WHOSE = 1  # several pressed: whose call is it?
CALLED = 2  # one seat has the floor, and nobody has objected
ASKED = 3  # had the window shut? See `question`
RULED = 4
CLOSED = 5

# The answers to `question`
OPEN = 0
SHUT = 1
SINGLE = 2  # under `window take-back`: only a single had been played, on a single
LOTS = 3

_INSISTING_MS = 4000  # until then, whoever presses again is only insisting
_STALE_MS = 60000  # by then the table has played on


class Quarrel:
    def __init__(self, deal: Deal, random_byte: Callable[[], int], at: int, seat: int | None = None) -> None:
        """Opens with a seat's press, or with none."""
        self._deal = deal
        self._random_byte = random_byte
        self.notes: list[Event] = []  # the verdicts that are final, for the match to store
        self._open(events.CHA, at, () if seat is None else [(seat, at)])

    def _open(self, kind: int, at: int, presses: Sequence[Press], top: Play | None = None) -> None:
        self.kind = kind
        self.top = top  # what the claim answers, once the table has said
        self.race: Race | None = None
        self.later: list[Press] = []  # presses after the race. While there are any, the table is asked why
        self.contested = False  # several say that the call is theirs
        self._at = at
        self._give_floor(WHO, 0)
        for seat, when in presses:
            if self.race:
                self.press(seat, when)
            else:
                self.race = Race(seat, when, self._random_byte)
                self._give_floor(CALLED, seat)

    def _give_floor(self, step: int, seat: int) -> None:
        self.cards: Cards = ()  # what the claimant showed
        self.refusal: Refusal | None = None  # why they fail
        self._rule(True, "")
        self.step, self.seat = step, seat

    def _rule(self, in_time: bool, ground: str, other: int | None = None, gap: int = 0) -> None:
        self.step, self._in_time, self.overruled = RULED, in_time, False
        self.ground = ground  # "race", "tie", "said", "single" or "lots"; empty if nobody asked about time
        self.other, self.gap = other, gap  # the rival in a race, and the milliseconds between the two

    @property
    def outcome(self) -> int:
        outcome = events.FALSE if self.refusal else events.STOOD if self._in_time else events.LATE
        if not self.overruled:
            return outcome
        return events.STOOD if outcome != events.STOOD else events.LATE if self.ground else events.OVERRULED

    @property
    def verdict(self) -> Event:
        return (events.VERDICT, self.seat, self.kind, self.outcome)

    @property
    def question(self) -> str:
        """What shuts the window: a value of that house rule, or "leads"."""
        rules, window = self._deal.rules, self._deal.rules["window"]
        if self.kind == events.CHA:
            return window
        return "leads" if rules["after-cha"] == "leads" else "next-play" if window == "take-back" else window

    @property
    def turn(self) -> int:
        """Who plays next if the claim stands, as far as the device knows who is out."""
        return self.seat if self._deal.rules["after-cha"] == "leads" else self._deal.after(self.seat)

    @property
    def invites(self) -> int:
        """What a later press is likeliest to claim."""
        return events.KKORI if self.kind == events.CHA and self.outcome == events.STOOD else events.CHA

    def lead_over(self, at: int) -> int:
        """How long before a later press the call was made."""
        return elapsed(self.race.time_of(self.seat) if self.race else self._at, at)

    def press(self, seat: int, at: int) -> bool:
        """Returns whether the press counts."""
        race, since = self.race, elapsed(self._at, at)
        if since > _STALE_MS or (since > _INSISTING_MS and (self.step, self.seat) == (CALLED, seat)):
            self._note()
            self._open(events.CHA, at, [(seat, at)])
        elif self.step == WHO:
            self.pick(seat)
        elif race and self.step <= CALLED and not (self.contested or race.is_over(at)):
            if not race.join(seat, at):
                return False
            self._give_floor(WHOSE, race.floor)
        elif seat in [one for one, _ in self.later] or (
            since <= _INSISTING_MS and seat in (race.order if race and self.step == WHOSE else (self.seat,))
        ):
            return False
        else:
            self.later.append((seat, at))
        return True

    def pick(self, seat: int) -> None:
        """The table says whose call it is."""
        race = self.race
        self._give_floor(ASKED, seat)
        if race:
            first, second = race.order[:2]
            other = second if seat == first else first
            gap = abs(elapsed(race.time_of(seat), race.time_of(other)))
            self._rule(seat == first, "race" if gap else "tie", other, gap)

    def contest(self) -> None:
        """More than one says that the call is theirs. They show their cards in the order of the race."""
        self.step, self.contested = CALLED, True

    def ask(self) -> None:
        """The table doubts the time of the call, whatever the buttons said."""
        self.step = ASKED

    def answer(self, answer: int) -> None:
        if answer == LOTS:
            self._rule(bool(draw_lots(2, self._random_byte)), "lots")
        else:
            self._rule(answer != SHUT, "single" if answer == SINGLE else "said")

    def show(self, kind: int, top: Play, cards: Cards) -> None:
        """The cards are checked. They can bring a claim down, but never make a late one stand."""
        self.kind, self.top, self.cards = kind, top, cards
        self.refusal = check_interrupt(INTERRUPTS[kind], cards, top)
        self.step, self.overruled = RULED, self.overruled and bool(self.ground) and not self.refusal

    def overrule(self) -> None:
        self.overruled = not self.overruled

    def explain(self, kind: int = 0) -> None:
        """The table says what the first later press meant: a CHA, a KKORI or, by default, no claim."""
        later = self.later
        other, at = later[0]
        if kind:
            tail = kind == self.invites == events.KKORI
            self._note(tail)
            self._open(kind, at, later, as_interrupt(self.cards, "cha") if tail else None)
            return
        self.later = [(seat, when) for seat, when in later if elapsed(at, when) > RACE_MS]
        if self.step == CALLED and other != self.seat:
            self._rule(True, "race", other, self.lead_over(at))

    def back(self) -> None:
        """Takes back the table's last answer or, with none to take back, withdraws the claim."""
        race = self.race
        if self.later:
            self.later = []
        elif self.step < ASKED:
            self._next_claim()
        elif race:
            self._give_floor(WHOSE if race.gaps() and not self.contested else CALLED, race.floor)
        else:
            self._give_floor(WHO if self.step == ASKED else ASKED, self.seat)

    def close(self, confirmed: bool = False) -> None:
        """The table plays on, and `confirmed` if it says so."""
        self._note(confirmed)
        if self.outcome == events.FALSE and confirmed:
            self._next_claim()
        else:
            self.step = CLOSED

    def _next_claim(self) -> None:
        race = self.race
        if race and self.contested and race.pass_floor():
            self.contested = not race.gaps()
            self._give_floor(CALLED if self.contested else WHOSE, race.floor)
        else:
            self.step = CLOSED

    def _note(self, confirmed: bool = False) -> None:
        # A press alone may be a bump, or the next player's: it counts only if the table confirms it.
        if self.step == RULED or (self.step == CALLED and confirmed):
            self.notes.append(self.verdict)
