"""Plays matches through the rules and the journal, and tells all that happens. Runs on MicroPython too.

As a program it reads a JSON list of matches from the named file, and prints a line of JSON for each.
"""

import json
import sys

from haedal.rules import new_game
from haedal.store import archive, segment
from haedal.store.journal import Store


class Archive:
    size = archive.SIZE

    def __init__(self):
        self.data = bytearray(archive.blank())

    def read_into(self, offset, buffer):
        buffer[:] = self.data[offset : offset + len(buffer)]

    def write(self, offset, data):
        self.data[offset : offset + len(data)] = data


def standing(game):
    deal, table = getattr(game, "deal", None), getattr(game, "table", None)
    return {
        "totals": list(game.totals),
        "winners": game.winners,
        "snapshot": game.snapshot(),
        "deal": deal and [deal.turn, list(deal.left)],
        "table": table and [table.turn, table.round, list(table.hands), table.counts(), table.hell],
    }


def trace(name, rules, seats, events):
    game, steps = new_game(name, rules, seats), []
    flash = bytearray(b"\xff" * segment.SIZE), Archive()
    match = Store(*flash).start_match(name, rules, ["미나", "", "Jun", ""][:seats])
    for listed in events:
        event = tuple([tuple(part) if isinstance(part, list) else part for part in listed])
        refusal = game.check(event)
        assert bool(match.enter(event)) == bool(refusal)
        if refusal:
            steps.append({"reason": refusal.reason, "case": refusal.case, "facts": refusal.facts})
        else:
            steps.append({"row": game.apply(event), "after": standing(game)})
    resumed = Store(*flash).match
    told = {"steps": steps, "resumed": standing(resumed.game), "stored": list(resumed.events())}
    told["names"], told["legal"] = resumed.names, sorted(game.legal_events())
    resumed.undo()
    told["undone"] = standing(resumed.game)
    return told


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        for one in json.load(file):
            print(json.dumps(trace(*one)))
