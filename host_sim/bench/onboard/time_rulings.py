"""Prints the nanoseconds that the rules take over each event in a file. One marked `?` is only ruled on."""

from __future__ import annotations

import gc
import time

from haedal.rules import new_game


def run(name: str, path: str) -> None:
    game = new_game(name, {}, 4)
    with open(path) as lines:
        for line in lines:
            event = tuple([int(word) for word in line.lstrip("?").split()])
            gc.collect()
            start = time.monotonic_ns()
            game.check(event)
            taken = time.monotonic_ns() - start
            print("ruling", taken)
            if line[0] != "?":
                game.apply(event)
