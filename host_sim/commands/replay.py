"""`haedal replay`: replay game records and print their score sheets."""

import argparse
import json
import sys

from host_sim.records.faults import Fault, printable
from host_sim.records.replay import Replay, replay
from host_sim.records.score_sheet import score_sheet
from host_sim.records.source import read_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--lang", choices=("en", "ko"), default="en", help="the language of rulings")
    parser.epilog = "Exit status: 0 all sound, 1 a record breaks a rule, 2 one cannot be read."


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for index, path in enumerate(arguments.files):
        match: Replay | None = None
        try:
            match = replay(read_file(path), arguments.lang)
            fault = match.fault
        except Fault as early:
            fault = early
        if arguments.json:
            result = fault or match
            print(json.dumps(result and result.as_json(), ensure_ascii=False))
        else:
            if len(arguments.files) > 1:
                print("\n" * bool(index) + f"== {printable(path)} ==")
            _show(path, match, fault)
        status = max(status, fault.status if fault else 0)
    return status


def _show(path: str, match: Replay | None, fault: Fault | None) -> None:
    if match and match.events and fault:
        print(f"Before line {fault.line}:\n{score_sheet(match)}\n")
    elif match and not fault:
        print(score_sheet(match))
    if fault:
        sys.stdout.flush()  # keeps the fault below its sheet when both go to one file
        where = f", line {fault.line}" if fault.line else ""
        print(f"{printable(path)}{where}: {fault.message} ({fault.reason})", file=sys.stderr)
