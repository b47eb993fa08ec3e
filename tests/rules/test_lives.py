"""The life counter, compared with a plain statement that keeps each total by name."""

import random
from collections import Counter

from haedal.rules import events, new_game
from haedal.rules.lives.game import change_event
from tests.rules.random_matches import SCALE


class PlainLives:
    def __init__(self, names, start, knockout):
        self.seated, self.lives = list(names), dict.fromkeys(names, start)
        self.knockout, self.ended = knockout, False

    def standing(self):
        return [name for name, lives in self.lives.items() if lives > 0 or self.knockout == "never"]

    def over(self):
        return self.ended or len(self.standing()) < 2

    def winners(self):
        standing = self.standing() if self.over() else []
        return [name for name in standing if self.lives[name] == max(self.lives.values())]

    def change(self, gains):
        lowest = -999 if self.knockout == "never" else 0
        for name, lives in self.lives.items():
            self.lives[name] = sorted([lowest, lives + gains.get(name, 0), 999])[1]


def step(luck, game, plain, names):
    """Tries one thing on both."""
    what = luck.choices(["change", "seats", "rule", "end"], [30, 4, 2, 1])[0]
    seats = luck.sample(range(len(names)), luck.randint(1, len(names)))
    changes = [(seat, luck.choice([-1500, -5, -5, -2, 1, 3, 995])) for seat in seats]
    order, rule = luck.sample(names, len(names)), luck.choice(["at-zero", "never"])
    event = {
        "change": change_event(changes),
        "seats": (events.SEATING, *map(names.index, order)),
        "rule": (events.RULE, "knockout", rule),
        "end": (events.END,),
    }[what]
    refusal = game.check(event)
    assert (refusal and refusal.reason) == (
        "match-over" if (plain.ended if what == "rule" else plain.over()) else None
    )
    if not refusal:
        game.apply(event)
        plain.ended = what == "end"
        plain.knockout = rule if what == "rule" else plain.knockout
        plain.seated = order if what == "seats" else plain.seated
        plain.change({plain.seated[seat]: gain for seat, gain in changes if what == "change"})


def test_matches_of_lives():
    seen = Counter()
    for seed in range(100 * SCALE):
        luck = random.Random(seed)
        names = list("ABCD"[: luck.randint(2, 4)])
        rules = {"start": luck.randint(1, 9), "knockout": luck.choice(["at-zero", "never"])}
        game, plain = new_game("lives", rules, len(names)), PlainLives(names, **rules)
        for _ in range(25):
            step(luck, game, plain, names)
            snapshot, game = game.snapshot(), new_game("lives", rules, len(names))
            game.restore(snapshot)
            assert game.totals == [plain.lives[name] for name in plain.seated]
            assert (game.over, [names[who] for who in game.winning]) == (plain.over(), plain.winners())
            seen.update(game.totals + [("winners", len(game.winning))] * game.over)
    assert all(seen[met] for met in (-999, 0, 999, ("winners", 0), ("winners", 1), ("winners", 2)))


def test_a_change_for_an_empty_seat_is_refused_whole():
    assert new_game("lives", {}, 2).check((events.CHANGES, 0, -1, 2, -1)).reason == "not-now"
