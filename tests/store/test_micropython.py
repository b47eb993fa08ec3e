"""The rules and the journal give the same results, and write the same bytes, on MicroPython."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.records.reader import Record
from host_sim.records.replay import replay
from tests.store.evening import EXAMPLES

SCRIPT = Path(__file__).with_name("through_the_journal.py")
LIBRARY = Path(__file__).parents[2] / "firmware" / "lib"
MICROPYTHON = os.environ.get("HAEDAL_MICROPYTHON") or shutil.which("micropython")


def run(interpreter, matches):
    # CircuitPython has `__future__`, and MicroPython does not.
    matches.with_name("__future__.py").write_text("annotations = True\n")
    environment = os.environ | {"MICROPYPATH": f".frozen:{matches.parent}"}
    command = [interpreter, SCRIPT, LIBRARY, matches]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.skipif(not MICROPYTHON, reason="no `micropython` on the PATH, and HAEDAL_MICROPYTHON is not set")
def test_every_example_replays_identically(tmp_path):
    matches, totals, reasons = [], [], []
    for path in sorted(EXAMPLES.glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        played = replay(text, "ko")
        events = list(played.events)
        if played.fault:
            events.append(dict(Record(text).events())[played.fault.line])
            reasons.append(played.fault.reason)
        game = played.game
        matches.append({"game": game.NAME, "rules": game.rules, "names": played.names, "events": events})
        totals.append(game.totals)
    file = tmp_path / "matches.json"
    file.write_text(json.dumps(matches, ensure_ascii=False), encoding="utf-8")

    lines = run(MICROPYTHON, file)
    assert lines == run(sys.executable, file)
    assert [line[2][0] for line in lines if line[0] == "stored"] == totals
    assert [line[1] for line in lines if line[0] == "refused"] == reasons
    assert lines[-1] == ["damaged"]
