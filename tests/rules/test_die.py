"""The die is exactly fair: counted over every value of its entropy, not sampled."""

from collections import Counter
from itertools import product

import pytest

from haedal.rules import die


def is_fair(roll, faces):
    """Whether all faces come equally often among the rolls that take one byte, and those that take two."""
    ways = {1: Counter(), 2: Counter()}
    for first in range(256):
        try:
            ways[1][roll(faces, iter([first]).__next__)] += 1
        except StopIteration:
            for second in range(256):
                try:
                    ways[2][roll(faces, iter([first, second]).__next__)] += 1
                except StopIteration:
                    continue
    counts = [count for count in ways.values() if count]
    return bool(counts) and all(
        set(one) == set(range(faces)) and len(set(one.values())) == 1 for one in counts
    )


@pytest.mark.parametrize("faces", [2, 3, 4, 6])
def test_the_die_is_fair(faces):
    assert is_fair(die.roll, faces)


@pytest.mark.parametrize(
    ("loaded", "faces"),
    [
        (lambda faces, byte: byte() % faces, 6),
        (lambda faces, byte: int(byte() > 128), 2),
        (lambda faces, byte: die.roll(faces - 1, byte), 6),
        (lambda faces, byte: (first if (first := byte()) < 252 else byte()) % faces, 6),
    ],
    ids=["plain remainder", "off by one", "a face missing", "draws again only once"],
)
def test_the_same_check_fails_a_loaded_die(loaded, faces):
    assert not is_fair(loaded, faces)


def test_rolls_made_together_are_independent():
    pairs = Counter(die.roll_many(2, iter(entropy).__next__) for entropy in product(range(256), repeat=2))
    assert pairs == dict.fromkeys(range(4), 256 * 256 // 4)
