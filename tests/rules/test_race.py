"""No seat is favoured in the race of the buttons."""

from collections import Counter
from itertools import permutations, product

import pytest

from haedal.rules.race import RACE_MS, Race, elapsed

WRAP = 1 << 29


def no_lots():
    raise AssertionError("lots were drawn without a dead heat")


def race_of(queue, random_byte=no_lots):
    (seat, at), *later = [(seat, at % WRAP) for seat, at in queue]
    race = Race(seat, at, random_byte)
    for press in later:
        race.join(*press)
    return race


def order_of(race):
    return (race.floor, *[seat for seat, _ in race.gaps()])


@pytest.mark.parametrize("start", [1000, WRAP - 2], ids=["plain", "across the wrap"])
def test_the_earliest_wins_for_every_order_gap_and_queue_order(start):
    for order, gap in product(permutations(range(4)), range(1, 51)):
        presses = [(seat, start + place * gap) for place, seat in enumerate(order)]
        expected = (order[0], [(order[1], gap), (order[2], 2 * gap), (order[3], 3 * gap)], False)
        for queue in permutations(presses):
            race = race_of(queue)
            assert (race.floor, race.gaps(), race.dead_heat) == expected


@pytest.mark.parametrize("tied", [2, 3, 4])
def test_a_dead_heat_gives_every_order_equally_often(tied):
    # Lots are drawn among 2, 3 and 4, and the die is fair (test_die.py): twelve byte values stand for all.
    for seats in permutations(range(4), tied):
        orders = Counter()
        for entropy in product(range(12), repeat=tied - 1):
            race = race_of([(seat, WRAP - 1) for seat in seats], iter(entropy).__next__)
            assert race.dead_heat
            orders[order_of(race)] += 1
        assert set(orders) == set(permutations(seats))
        assert len(set(orders.values())) == 1


def test_a_tie_for_second_place_is_drawn_evenly_and_leaves_the_others_alone():
    for queue in permutations([(2, 10), (0, 15), (3, 15), (1, 40)]):
        races = [race_of(queue, iter([byte]).__next__) for byte in range(256)]
        assert Counter(map(order_of, races)) == {(2, 0, 3, 1): 128, (2, 3, 0, 1): 128}
        assert not any(race.dead_heat for race in races)


@pytest.mark.parametrize("start", [0, WRAP - 300])
def test_a_race_takes_in_700_ms_from_its_first_press_in_any_queue_order(start):
    for queue in permutations([(1, start), (3, start + 700), (0, start + 701)]):
        assert order_of(race_of(queue)) == (1, 3)
    race = race_of([(1, start)])
    assert not race.is_over((start + RACE_MS) % WRAP)
    assert race.is_over((start + RACE_MS + 1) % WRAP)


def test_the_floor_passes_down_the_order_and_nobody_gets_a_second_try():
    race = race_of([(2, 0), (2, 4), (0, 30), (1, 45)])
    assert order_of(race) == (2, 0, 1)
    assert race.pass_floor()
    assert not race.join(2, 100)
    assert (race.floor, race.gaps()) == (0, [(1, 15)])
    assert race.pass_floor()
    assert not race.pass_floor()


def test_elapsed_is_signed_across_the_wrap():
    assert (elapsed(WRAP - 3, 4), elapsed(4, WRAP - 3)) == (7, -7)
