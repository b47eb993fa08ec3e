"""Darts: the first to the target wins."""

from haedal.rules.game import Game, Refusal

HIT = 90  # seat, points


class Darts(Game):
    NAME = "darts"
    HOUSE_RULES = (("target", 10, range(1, 100)),)

    def __init__(self, rules=None, seats=4):
        super().__init__(rules, seats)
        self.hits = [0] * seats

    @property
    def totals(self):
        return self.hits

    @property
    def over(self):
        return max(self.hits) >= self.rules["target"]

    def check(self, event):
        if event[0] != HIT:
            return Refusal("not-now")
        return Refusal("match-over") if self.over else None

    def apply(self, event):
        _, seat, points = event
        self.hits[seat] += points

    def snapshot(self):
        return tuple(self.hits)

    def restore(self, snapshot):
        self.hits = list(snapshot)


GAME = Darts
