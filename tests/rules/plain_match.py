"""A second statement of who owns which points in Sasakki. It keeps every deal by name, and adds up afresh."""

from collections import Counter
from dataclasses import dataclass

from tests.rules import plain_sasakki


@dataclass
class PlainDeal:
    players: list  # by seat
    pig_stake: int
    result: tuple  # in seats from 0; empty once it is struck

    def gains(self):
        if not self.result:
            return {}
        *seats, times = self.result
        order, holders = [seat + 1 for seat in seats[:4]], [seat + 1 for seat in seats[4:]]
        points = plain_sasakki.points(order, holders, times, self.pig_stake)
        return dict(zip(self.players, points, strict=True))


class PlainMatch:
    def __init__(self, names, rules):
        self.everyone, self.seated, self.rules = list(names), list(names), dict(rules)
        self.deals, self.penalties = [], []
        self.calls = Counter()  # by (name, outcome)
        self.open = self.ended = False
        self.last_winner = None

    def totals(self):
        totals = dict.fromkeys(self.everyone, 0)
        for gains in [deal.gains() for deal in self.deals] + self.penalties:
            for name, gain in gains.items():
                totals[name] += gain
        return totals

    def wins(self):
        return Counter(deal.players[deal.result[0]] for deal in self.deals if deal.result)

    def over(self):
        totals, limit = self.totals().values(), self.rules["limit"]
        reached = {
            "deals": sum(self.wins().values()) >= limit,
            "points": max(totals) >= limit,
            "chips": min(totals) <= -limit,
        }
        return not self.open and (self.ended or reached.get(self.rules["until"], False))

    def winners(self):
        totals = self.totals() if self.over() else {}
        return [name for name in totals if totals[name] == max(totals.values())]

    def leader(self):
        leads = self.rules["first-lead"] == "winner" and self.last_winner in self.seated
        return self.seated.index(self.last_winner) if leads else None

    def why_not_seats(self, names):
        if self.open:
            return "not-now"
        if self.over():
            return "match-over"
        return "too-many-players" if len({*self.everyone, *names}) > 8 else None

    def why_not_change(self):
        return "not-now" if self.open else "match-over" if self.ended else None

    def seat(self, names):
        self.seated = list(names)
        self.everyone += [name for name in names if name not in self.everyone]

    def close(self, result):
        self.deals.append(PlainDeal(self.seated, self.rules["pig-stake"], result))
        self.open, self.last_winner = False, self.seated[result[0]]
