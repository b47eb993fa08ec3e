"""The `haedal` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from haedal import VERSION
from host_sim.errors import UserError

COMMANDS = {
    "sim": "open the device in a window (the default)",
    "judge": "rule on one Sasakki play or claim",
    "replay": "replay game records and print their score sheets",
    "export": "print a stored match as a record",
    "install": "put Haedal on a CIRCUITPY drive",
    "emulate": "run the installed firmware on an emulated Pico",
    "bench": "count inputs, and measure time and memory",
}


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="haedal", description="A companion for the card table.")
    parser.add_argument("--version", action="version", version=f"haedal {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported: a ruling should not wait for a window library.
        if name == chosen:
            module = importlib.import_module(f"host_sim.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "sim")
    for stream in (sys.stdout, sys.stderr):
        # Names and suits must survive a pipe whose default encoding lacks them.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = _parser(words[0]).parse_args(words)
    try:
        return int(arguments.run(arguments))
    except UserError as error:
        print(f"haedal: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
