"""`haedal export`: print a stored match as a record."""

import argparse
import sys
from itertools import count
from pathlib import Path

from haedal.store.journal import Store
from host_sim import state, usb
from host_sim.errors import UserError
from host_sim.records.faults import printable
from host_sim.records.writer import write_match

_PROBLEMS = {
    "damaged": "some saved data is damaged; the record of a match stops where its damage begins",
    "newer": "some saved data is from a newer version of Haedal; update this one to export it",
    "crowded": "the current match is close to filling the store",
}


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--state", type=Path, metavar="DIR", help="the simulator's folder, if not the usual")
    source.add_argument("--device", action="store_true", help="read a board over USB")
    parser.add_argument("--port", help="with --device: the board's serial port, if several are plugged in")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--all", type=Path, metavar="DIR", help="write every stored match there, a file each")
    output.add_argument("--crash", action="store_true", help="print the traceback of the last crash instead")


def run(arguments: argparse.Namespace) -> int:
    if arguments.port and not arguments.device:
        raise UserError("--port names a board's serial port, so it needs --device")
    folder = arguments.state or state.default_folder()
    saved = usb.read_board(arguments.port) if arguments.device else state.read_state(folder)
    store = Store(saved.log, saved.archive, read_only=True)
    place = "on the board" if arguments.device else f"in {folder}"
    status = 0
    if arguments.crash:
        if traceback := store.crash():
            print("\n".join(map(printable, traceback.splitlines())))
        else:
            _warn(f"no crash is kept {place}")
    elif arguments.all and (numbers := store.match_numbers()):
        status = max([_export(store, number, arguments.all) for number in sorted(numbers)])
    elif store.match:
        print(write_match(store.match), end="")
    else:
        _warn(f"no match is stored {place}")
    # Last, because reading a match is what finds the damage in it.
    for problem in store.problems:
        _warn(_PROBLEMS.get(problem, problem))
    return status


def _export(store: Store, number: int, folder: Path) -> int:
    try:
        match = store.open_match(number)
    except ValueError as error:
        _warn(f"match {number} cannot be read, and is left out: {error}")
        return 1
    record = write_match(match).encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        print(_save(record, folder, f"match-{number:04}-{match.game.NAME}"))
    except OSError as error:
        raise UserError(f"cannot write match {number} in {folder}: {error.strerror or error}") from None
    return 0


def _save(record: bytes, folder: Path, stem: str) -> Path:
    """Takes the first name that is free or already holds this very record, so nothing is overwritten."""
    path, copies = folder / f"{stem}.txt", count(2)
    while path.exists():
        if path.is_file() and path.read_bytes() == record:
            return path
        path = folder / f"{stem}-{next(copies)}.txt"
    with path.open("xb") as file:
        file.write(record)
    if path.stem != stem:
        _warn(f"{stem}.txt holds something else and is kept; the match is in {path.name}")
    return path


def _warn(message: str) -> None:
    print(f"haedal: {message}", file=sys.stderr)
