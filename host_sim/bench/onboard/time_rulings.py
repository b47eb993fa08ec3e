"""Prints the nanoseconds that the rules take over each event of a match, and over the longest plays."""

from __future__ import annotations

import gc
import time

from haedal.rules import events, new_game
from haedal.rules.sasakki.cards import run_of

_LONGEST = (run_of(0, 12), run_of(0, 6, 2))


def run(name: str, path: str) -> None:
    game = new_game(name, {}, 4)
    with open(path) as lines:
        for line in lines:
            event = tuple([int(word) for word in line.split()])
            others = [event[:2] + cards for cards in _LONGEST] if event[0] == events.PLAY else []
            for asked in [event] + others:
                gc.collect()
                start = time.monotonic_ns()
                game.check(asked)
                taken = time.monotonic_ns() - start
                print("ruling", taken)
            game.apply(event)
