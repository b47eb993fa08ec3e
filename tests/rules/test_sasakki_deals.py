"""Whole deals of real cards, compared move by move with the plain statement, wrong moves included."""

import random
from collections import Counter

from haedal.rules import events, new_game
from tests.rules import plain_sasakki as plain
from tests.rules.random_matches import SCALE, every_house_rule
from tests.rules.translate import agrees, sasakki_event

SEATS = (1, 2, 3, 4)
ALL = list(plain.KINDS)
SHORT = [ranks for ranks in ALL if len(ranks) <= 4]


def numbered(ranks):
    """(7, 0) is the first 7 and (7, 1) the second, so that holding a play is holding a subset."""
    return {(rank, ranks[:at].count(rank)) for at, rank in enumerate(ranks)}


NEEDS = {ranks: numbered(ranks) for ranks in ALL}


def take(ranks, cards):
    """The first cards that make those ranks."""
    return [
        card for rank, count in Counter(ranks).items() for card in [c for c in cards if c[1] == rank][:count]
    ]


class Comparison:
    def __init__(self, rules, seed):
        self.random = random.Random(seed)
        self.rules = rules
        self.game = new_game("sasakki", rules)
        self.totals = [0, 0, 0, 0]
        self.winner = None
        self.seen = Counter()

    def play_deal(self):
        self.deck = self.random.sample(plain.DECK, 48)
        if self.rules["pig"] == "stops-play" and self.random.random() < 0.5:
            self.deal_pigs()
        self.hands = {seat: self.deck[seat - 1 :: 4] for seat in SEATS}
        holders = [seat for seat in SEATS for card in self.hands[seat] if card in plain.RED_TENS]
        leader = self.winner if self.rules["first-lead"] == "winner" else None
        deal = self.deal = plain.PlainDeal(self.rules, leader, suits_named=self.random.random() < 0.3)
        self.game.apply((events.DEAL, 0))
        stopper = self.random.choice([seat for seat in SEATS if seat not in holders])
        declarations = [("run", *holders), ("stop", stopper, ())][: self.random.randrange(3)]
        while len(deal.out) < 3:
            self.compare_state()
            for _ in range(4):
                self.compare(self.wild_move())
            for seat in SEATS if deal.last is None else ():
                self.compare(("stop", seat, ()))
            self.make(declarations.pop(0) if declarations else self.honest_move())
        order = deal.out + [seat for seat in SEATS if seat not in deal.out]
        points = plain.points(order, holders, deal.times, self.rules["pig-stake"])
        self.totals = [total + more for total, more in zip(self.totals, points, strict=True)]
        self.winner = order[0]
        assert self.game.deal is None
        assert self.game.totals == self.totals

    def deal_pigs(self):
        """A fair deal seldom has both pigs. Here one seat may even hold all four tens."""
        red, black = self.random.randrange(4), self.random.randrange(4)
        for card, to in (("HT", red), ("DT", red + 4), ("ST", black + 8), ("CT", black + 12)):
            at = self.deck.index(card)
            self.deck[at], self.deck[to] = self.deck[to], card

    def compare_state(self):
        deal = self.game.deal
        assert (None if deal.turn is None else deal.turn + 1) == self.deal.turn()
        assert deal.left == [len(self.hands[seat]) for seat in SEATS]
        assert [seat + 1 for seat in deal.places] == self.deal.out
        shown = Counter(card[1] for cards in self.deal.played.values() for card in cards)
        assert deal.deck.seen == [shown[rank] for rank in plain.ORDER]
        assert [deal.reds_played.count(seat - 1) for seat in SEATS] == list(map(self.deal.reds_from, SEATS))
        assert (deal.to_beat and deal.to_beat.kind) == (self.deal.to_beat() or [None])[0]

    def compare(self, move):
        faults = self.deal.faults(*move)
        refusal = self.game.check(sasakki_event(move, self.deal.suits_named))
        assert agrees(refusal, faults), (self.rules, move, faults, refusal and vars(refusal))
        self.seen[refusal.reason if refusal else move[0]] += 1
        return faults

    def make(self, move):
        assert not self.compare(move)
        event = sasakki_event(move, self.deal.suits_named)
        closes = self.game.deal.would_close(event)
        self.seen["take-back"] += bool(self.deal.is_take_back(move[0], move[2]))
        self.seen["black-pig"] += bool(self.deal.is_black_pig(*move))
        self.deal.make(*move)
        self.game.apply(event)
        assert closes == (self.game.deal is None)
        for seat in SEATS:
            self.hands[seat] = [
                card for card in self.deck[seat - 1 :: 4] if card not in self.deal.played[seat]
            ]

    def honest_move(self):
        """A legal move with cards that the seat really holds."""
        for seat, hand in self.hands.items():
            pig = ("play", seat, [card for card in hand if card in plain.BLACK_TENS])
            if self.deal.is_black_pig(*pig) and self.random.random() < 0.8:
                return pig
        earlier = self.deal.earlier and self.deal.earlier.last
        for how, on in (("cha", earlier), ("cha", self.deal.last), ("kkori", self.deal.last)):
            ranks = plain.answer(how, on) or ""
            for seat, hand in self.hands.items():
                claim = (how, seat, take(ranks, hand))
                holds = ranks and len(claim[2]) == len(ranks)
                if holds and not self.compare(claim) and self.random.random() < 0.6:
                    return claim
        seat = self.deal.turn() or self.random.choice(SEATS)
        hand, on = self.hands[seat], self.deal.to_beat()
        if on and self.random.random() < 0.3:
            return ("pass", seat, ())
        held = numbered(plain.ranks_of(hand))
        plays = [take(ranks, hand) for ranks, need in NEEDS.items() if need <= held]
        plays = [cards for cards in plays if not plain.play_faults(cards, on, self.rules["bombs"])]
        if set(hand) >= plain.RED_TENS and not plain.play_faults(plain.RED_TENS, on, self.rules["bombs"]):
            plays += [sorted(plain.RED_TENS)] * len(plays)
        return ("play", seat, self.random.choice(plays)) if plays else ("pass", seat, ())

    def wild_move(self):
        choice = self.random.choice
        seat = choice([choice(SEATS), self.deal.turn() or 1])
        how = choice(["play"] * 5 + ["cha", "cha", "kkori", "pass", "run", "stop", "result"])
        if how == "result":
            others = [other for other in self.random.sample(SEATS, 4) if other not in self.deal.out]
            order = choice([self.deal.out + others, others + self.deal.out])
            return (how, order, choice([[], [seat, choice(SEATS)], [seat, seat]]))
        if how in ("pass", "run", "stop"):
            return (how, seat, choice(SEATS) if how == "run" else ())
        on = choice([self.deal, self.deal.earlier or self.deal]).last
        ranks = plain.answer(how, on) or choice(
            [choice(SHORT), choice(ALL), "T", "TT", choice(plain.ORDER) * 3]
        )
        ranks += choice([""] * 8 + ["3", "A"])
        cut = self.random.randrange(48)
        return (how, seat, take(ranks, self.deck[cut:] + self.deck[:cut]))


def test_whole_deals_under_every_combination_of_house_rules():
    seen = Counter()
    varied = ("direction", "bombs", "after-cha", "window", "pig", "first-lead")
    for seed, rules in enumerate(every_house_rule("sasakki", *varied) * SCALE):
        comparison = Comparison(rules | {"pig-stake": 1 + seed // 2 % 2}, seed)
        for _ in range(2 if rules["first-lead"] == "winner" else 1):
            comparison.play_deal()
        seen += comparison.seen
    # The comparison is only worth something if it met every move and every reason.
    assert {met for met, count in seen.items() if count >= 20} == {
        *("play", "pass", "cha", "kkori", "run", "stop", "result", "take-back", "black-pig"),
        *("not-a-combination", "wrong-shape", "too-low", "bomb-too-short", "no-bomb-on-interrupt"),
        *("nothing-to-interrupt", "not-a-match", "own-play", "too-late"),
        *("out-of-turn", "must-lead", "player-is-out", "impossible-cards"),
        *("stop-without-run", "stop-by-runner", "contradicts-play", "not-now", "choice-needed"),
    }
