"""Plays matches through the rules and the journal, and prints all that comes back.

Runs unchanged on CPython and MicroPython:  through_the_journal.py LIBRARY MATCHES.json
"""

import json
import sys
from binascii import crc32

SEGMENT = 4096


class Archive:
    size = 16 * SEGMENT

    def __init__(self):
        self.data = bytearray(b"\xff" * self.size)

    def read_into(self, offset, buffer):
        buffer[:] = self.data[offset : offset + len(buffer)]

    def write(self, offset, data):
        self.data[offset : offset + len(data)] = data


def show(label, match):
    game = match.game
    summary = [game.totals, game.over, game.winners, game.is_open, game.snapshot(), match.last]
    print(json.dumps([label, match.names, summary, list(match.rows()), list(match.events())]))


def main():
    sys.path.insert(0, sys.argv[1])
    from haedal.store.journal import Store

    with open(sys.argv[2], "rb") as file:
        matches = json.loads(file.read().decode())
    log, archive = bytearray(b"\xff" * SEGMENT), Archive()
    for played in matches:
        store = Store(log, archive)
        match = store.start_match(played["game"], played["rules"], played["names"])
        for event in played["events"]:
            refusal = match.enter(tuple(event))
            if refusal:
                print(json.dumps(["refused", refusal.reason]))
            if not match.game.is_open:
                store.tidy()
        show("played", match)
        match = Store(log, archive).match
        while match.undo():
            print(json.dumps(["undone", match.game.totals, match.last]))
        match = Store(log, archive).match
        while match.redo():
            pass
        show("redone", match)
    store = Store(log, archive)
    for number in store.match_numbers():
        show("stored", store.open_match(number))
    print(json.dumps(["flash", store.problems, store.tape.number, crc32(log), crc32(archive.data)]))
    log[5] ^= 1
    store = Store(log, archive)
    show("recovered", store.match)
    print(json.dumps(store.problems))


if __name__ == "__main__":
    main()
