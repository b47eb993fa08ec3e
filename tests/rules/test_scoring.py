"""Every finishing order, with every placing of the red tens and every multiplier."""

from itertools import permutations, product

import pytest

from haedal.rules import events, new_game
from tests.rules import plain_horror, plain_sasakki
from tests.rules.translate import sasakki_event

SEATS = (1, 2, 3, 4)


@pytest.mark.parametrize("pig_stake", [2, 1])
@pytest.mark.parametrize("times", [1, 2, 4])
def test_every_sasakki_result(times, pig_stake):
    for order, holders in product(permutations(SEATS), product(SEATS, SEATS)):
        expected = plain_sasakki.points(order, holders, times, pig_stake)
        stopper = min(set(SEATS) - set(holders))
        declared = [("run", *holders), ("stop", stopper, ())][: times // 2]
        game = new_game("sasakki", {"pig-stake": pig_stake})
        for event in [(events.DEAL, 0), *map(sasakki_event, [*declared, ("result", order, holders)])]:
            assert game.check(event) is None
            game.apply(event)
        assert game.totals == expected, (order, holders)
        assert sum(expected) == 0


@pytest.mark.parametrize("flames", [10, 2])
def test_every_ranking_of_a_horror_game(flames):
    for counts in product(range(4), repeat=4):
        game = new_game("horror", {"flames": flames, "games": 1})
        game.apply((events.RESULT, *counts))
        expected = plain_horror.flames_after([flames] * 4, counts)
        lowest = [seat for seat in range(4) if expected[seat] == min(expected)]
        assert game.totals == expected
        assert game.winners == [seat for seat in range(4) if counts[seat] == min(counts)]
        assert game.souls_taken == ([] if len(lowest) == 4 else lowest)
