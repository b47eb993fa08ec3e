"""Sasakki stated a second time, as plainly as possible and with nothing from the firmware.

Seats are 1 to 4. A card is a suit letter and a rank, such as "H7" or "DT". Where the firmware keeps
counters, this looks back through the moves. Each `faults` gives every reason that holds, so an empty
set means that the move is legal.
"""

from collections import Counter
from copy import deepcopy

ORDER = "3456789TJQKA"
DECK = [suit + rank for rank in ORDER for suit in "SHDC"]
RED_TENS = {"HT", "DT"}
BLACK_TENS = {"ST", "CT"}
DEFAULTS = {
    "direction": "counterclockwise",
    "bombs": "more-cards",
    "after-cha": "continues",
    "window": "next-turn",
    "pig": "in-turn",
    "pig-stake": 2,
    "first-lead": "three",
}
BOMB_LADDER = [
    *[("triple", rank * 3) for rank in ORDER],
    ("sasakki", "44A"),
    *[("four", rank * 4) for rank in ORDER],
    ("pig", "TT"),
    ("black-pig", "TT"),
]
ROWS = [ORDER[low:high] for low in range(12) for high in range(low + 3, 13)]


def doubled(ranks):
    return "".join(rank * 2 for rank in ranks)


KINDS = {
    **dict.fromkeys(ORDER, "single"),
    **{rank * 2: "pair" for rank in ORDER},
    **dict.fromkeys(ROWS, "straight"),
    **{doubled(row): "double-straight" for row in ROWS},
    **{ranks: kind for kind, ranks in BOMB_LADDER if "pig" not in kind},
}


def ranks_of(cards):
    return "".join(sorted((card[1] for card in cards), key=ORDER.index))


def laid(cards, how="play", on=None):
    """Cards as they lie on the table: (kind, ranks, how they came)."""
    kind = KINDS.get(ranks_of(cards))
    if how == "play" and kind == "pair" and set(cards) <= RED_TENS:
        kind = "pig"
    if how == "play" and kind == "pair" and set(cards) <= BLACK_TENS and on and on[0] == "pig":
        kind = "black-pig"
    return kind, ranks_of(cards), how


def play_faults(cards, on, bombs):
    kind, ranks, _ = laid(cards, "play", on)
    if kind is None:
        return {"not-a-combination"}
    if on is None:
        return set()
    on_kind, on_ranks, on_how = on
    if (kind, ranks) not in BOMB_LADDER:
        if (kind, len(ranks)) != (on_kind, len(on_ranks)):
            return {"wrong-shape"}
        return set() if ORDER.index(ranks[0]) > ORDER.index(on_ranks[0]) else {"too-low"}
    if on_how != "play":
        return {"no-bomb-on-interrupt"}
    if (on_kind, on_ranks) in BOMB_LADDER:
        higher = BOMB_LADDER.index((kind, ranks)) > BOMB_LADDER.index((on_kind, on_ranks))
        return set() if higher else {"too-low"}
    beats = {
        "more-cards": kind == "pig" or len(on_ranks) < len(ranks),
        "any": True,
        "except-doubles": not (kind in ("triple", "sasakki") and on_kind == "double-straight"),
    }[bombs]
    return set() if beats else {"bomb-too-short"}


def answer(how, on):
    """The ranks of a cha or kkori on that play, or None if it has none."""
    if on and how == "cha" and on[2] == "play" and on[0] in ("single", "straight"):
        return doubled(on[1])
    if on and how == "kkori" and on[2] == "cha":
        return on[1][::2]
    return None


def interrupt_faults(how, cards, on):
    if answer(how, on) is None:
        return {"nothing-to-interrupt"}
    return set() if ranks_of(cards) == answer(how, on) else {"not-a-match"}


def points(order, holders, times, pig_stake):
    holders = set(holders)
    places = tuple(sorted(order.index(seat) + 1 for seat in holders))
    theirs, others = {
        (1, 2): (2, -2),
        (1, 3): (1, -1),
        (1, 4): (0, 0),
        (2, 3): (0, 0),
        (2, 4): (-1, 1),
        (3, 4): (-2, 2),
        (1,): (3 * pig_stake, -pig_stake),
        (2,): (0, 0),
        (3,): (0, 0),
        (4,): (-3 * pig_stake, pig_stake),
    }[places]
    return [times * (theirs if seat in holders else others) for seat in (1, 2, 3, 4)]


class PlainDeal:
    """A move is (how, seat, cards), or ("run", seat, other seat), or ("result", order, holders)."""

    def __init__(self, rules, leader=None, suits_named=False):
        self.rules = DEFAULTS | rules
        self.first_leader = leader
        self.suits_named = suits_named
        self.runners = []
        self.times = 1
        self.played = {seat: [] for seat in (1, 2, 3, 4)}
        self.out = []
        self.last = None  # the last cards laid, even if their trick is over
        self.last_seat = None
        self.passed = []  # who has passed since
        self.earlier = None  # the deal as it was before the last cards, if they were a single on a single

    def left(self, seat):
        return 12 - len(self.played[seat])

    def reds_from(self, seat):
        return sum(card in RED_TENS for card in self.played[seat])

    def next_from(self, seat):
        circle = "1432" if self.rules["direction"] == "counterclockwise" else "1234"
        behind = (circle * 2).split(str(seat), 1)[1]
        return next(int(other) for other in behind if int(other) not in self.out)

    def passes_needed(self):
        return len({1, 2, 3, 4} - set(self.out) - {self.last_seat})

    def is_lead(self):
        if self.last is None or len(self.passed) == self.passes_needed():
            return True
        if "pig" in self.last[0]:
            return self.rules["pig"] == "stops-play"
        return self.last[2] != "play" and self.rules["after-cha"] == "leads"

    def turn(self):
        if self.last is None:
            return self.first_leader
        if self.is_lead():
            return self.next_from(self.last_seat) if self.last_seat in self.out else self.last_seat
        return self.next_from(self.passed[-1] if self.passed else self.last_seat)

    def to_beat(self):
        return None if self.is_lead() else self.last

    def is_black_pig(self, how, seat, cards):
        stopped = self.rules["pig"] == "stops-play" and self.last and self.last[0] == "pig"
        return stopped and how == "play" and seat != self.last_seat and sorted(cards) == sorted(BLACK_TENS)

    def is_take_back(self, how, cards):
        return how == "cha" and self.earlier and ranks_of(cards) == answer(how, self.earlier.last)

    def faults(self, how, seat, what=()):
        if how == "result":
            return self.result_faults(seat, what)
        if how in ("run", "stop"):
            return self.declaration_faults(how, seat)
        found = {"player-is-out"} if seat in self.out else set()
        if self.is_black_pig(how, seat, what):
            return found | (set() if self.could_hold(seat, what) else {"impossible-cards"})
        if self.is_take_back(how, what):
            return found | self.earlier.faults(how, seat, what) | self.time_faults(how)
        if how in ("play", "pass") and self.turn() not in (None, seat):
            found.add("out-of-turn")
        if how == "pass":
            return found | ({"must-lead"} if self.is_lead() else set())
        if how == "play":
            found |= play_faults(what, self.to_beat(), self.rules["bombs"])
        else:
            found |= self.claim_faults(how, seat, what)
        return found | (set() if self.could_hold(seat, what) else {"impossible-cards"})

    def claim_faults(self, how, seat, cards):
        found = interrupt_faults(how, cards, self.last)
        if seat == self.last_seat:
            found.add("own-play")
        return found | self.time_faults(how)

    def time_faults(self, how):
        closing_pass = 1 if self.rules["window"] == "next-turn" else self.passes_needed()
        if len(self.passed) == closing_pass and answer(how, self.last):
            return {"too-late"}
        return {"nothing-to-interrupt"} if len(self.passed) >= closing_pass else set()

    def declaration_faults(self, how, seat):
        found = {"not-now"} if self.last or self.times >= {"run": 2, "stop": 4}[how] else set()
        if how == "stop" and not self.runners:
            found.add("stop-without-run")
        if how == "stop" and seat in self.runners:
            found.add("stop-by-runner")
        return found

    def could_hold(self, seat, cards):
        shown = [card for hand in self.played.values() for card in hand] + list(cards)
        reds_to_come = self.runners.count(seat) - self.reds_from(seat) - sum(c in RED_TENS for c in cards)
        return (
            len(cards) <= self.left(seat)
            and max(Counter(card[1] for card in shown).values()) <= 4
            and sum(card in RED_TENS for card in shown) <= 2
            and sum(card in BLACK_TENS for card in shown) <= 2
            and not (self.suits_named and len(set(shown)) < len(shown))
            and (not self.runners or 0 <= reds_to_come <= self.left(seat) - len(cards))
        )

    def result_faults(self, order, holders):
        found = set() if list(order[: len(self.out)]) == self.out else {"contradicts-play"}
        if not holders:
            known = self.runners or sum(map(self.reds_from, self.played)) == 2
            return found | (set() if known else {"choice-needed"})
        unplayed_fit = all(0 <= holders.count(s) - self.reds_from(s) <= self.left(s) for s in self.played)
        if not unplayed_fit or (self.runners and sorted(holders) != sorted(self.runners)):
            found.add("contradicts-play")
        return found

    def make(self, how, seat, what=()):
        if how == "run":
            self.runners, self.times = [seat, what], 2
        elif how == "stop":
            self.times = 4
        elif how == "pass":
            self.passed.append(seat)
        else:
            if self.is_take_back(how, what):
                vars(self).update(vars(self.earlier))
            on = self.last if self.is_black_pig(how, seat, what) else self.to_beat()
            on_single = how == "play" and len(what) == 1 and on and on[0] == "single"
            self.earlier = None
            if on_single and self.rules["window"] == "take-back":
                self.earlier = deepcopy(self)
            self.last, self.last_seat, self.passed = laid(what, how, on), seat, []
            self.played[seat] += what
            if not self.left(seat):
                self.out.append(seat)
