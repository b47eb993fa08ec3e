"""Seeded evenings of Sasakki at which people move, join, sit out, change the rules and mend the sheet."""

import random

from haedal.rules import changes, events, new_game, sheet
from tests.rules.plain_match import PlainMatch

NAMES = ("Mina", "Jun", "소라", "Tae", "Hana", "Bo", "Yuri", "Dan", "Ninth", "Tenth")
_OUTCOMES = {events.STOOD: "chas", events.LATE: "late", events.FALSE: "false"}


class MovingTable:
    """Tells each step to the rules and to the plain statement, which must refuse the same ones."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.names = NAMES[:4]
        self.game = new_game("sasakki", dict(self._limit() + self._rule()))
        self.plain = PlainMatch(self.names, self.game.rules)
        self.played, self.rows = [], []

    def events(self):
        return list(self.played)

    def steps(self, count):
        """Yields after each."""
        kinds = [self._deal] * 6 + [self._seats, self._change, self._amend] * 2
        kinds += [self._pay, self._cancel, self._call]
        for _ in range(count):
            self.random.choice(kinds)()
            yield
        self._try((events.END,), "not-now" if self.plain.open else self._if_over())

    def play(self, count):
        for _ in self.steps(count):
            pass
        return self

    def sheet(self):
        return list(sheet.corrected(reversed(self.rows)))

    def _try(self, event, reason=None):
        refusal = self.game.check(event)
        assert (refusal and refusal.reason) == reason, event
        if not reason:
            self.played.append(event)
            self.rows += filter(None, [self.game.apply(event)])
            self.plain.ended |= event == (events.END,)
        return not reason

    def _if_over(self):
        return "match-over" if self.plain.over() else None

    def _limit(self):
        until = self.random.choice(["deals", "points", "chips", "never"])
        return [("until", until), ("limit", self.random.randint(2, 30))]

    def _rule(self):
        choice = self.random.choice
        return [choice([("pig-stake", choice([1, 2])), ("first-lead", choice(["three", "winner"]))])]

    def _result(self):
        return (*self.random.sample(range(4), 4), *sorted(self.random.choices(range(4), k=2)))

    def _deal(self):
        result = self._result()
        if not self.plain.open:
            self.plain.open = self._try((events.DEAL, 0), self._if_over())
        elif self._try((events.RESULT, *result)):
            self.plain.close((*result, 1))

    def _seats(self):
        names = self.random.sample(NAMES[: len(self.plain.everyone) + 2], 4)
        if self._try(changes.seating(self.plain.everyone, names), self.plain.why_not_seats(names)):
            self.plain.seat(names)

    def _change(self):
        pairs = self.random.choice([self._limit, self._rule])()
        if self._try((events.RULE, *[part for pair in pairs for part in pair]), self.plain.why_not_change()):
            self.plain.rules.update(pairs)

    def _amend(self):
        rows = [row for row in self.sheet() if sheet.kind_of(row) != events.PAY]
        if rows:
            row = self.random.choice(rows)
            new = self.random.choice([(), (*self._result(), 1), (*self._result(), 4)])
            self._try(sheet.amendment(row, new))
            self.plain.deals[sheet.number_of(row) - 1].result = new

    def _pay(self):
        payer, payee = self.random.sample(range(4), 2)
        points, seated = self.random.randint(1, 6), self.plain.seated
        if self._try((events.PAY, payer, payee, points), self._if_over()):
            self.plain.penalties.append({seated[payer]: -points, seated[payee]: points})

    def _cancel(self):
        penalties, seated = self.plain.penalties, self.plain.seated
        back = self.random.randint(1, 3)
        if back <= len(penalties) and penalties[-back] and set(penalties[-back]) <= set(seated):
            (payer, _), (payee, points) = penalties[-back].items()
            if self._try(
                (events.PAY, seated.index(payee), seated.index(payer), points, back), self._if_over()
            ):
                penalties[-back] = {}

    def _call(self):
        seat, outcome = self.random.randrange(4), self.random.choice(list(_OUTCOMES))
        if self._try((events.VERDICT, seat, events.CHA, outcome), self._if_over()):
            self.plain.calls[self.plain.seated[seat], _OUTCOMES[outcome]] += 1
