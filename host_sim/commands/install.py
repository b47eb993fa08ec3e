"""`haedal install`."""

import argparse
import sys
from pathlib import Path

from haedal import VERSION
from host_sim.boards import BOARDS
from host_sim.install import install
from host_sim.install.drive import CIRCUITPYTHON_VERSION, find_drive, identify


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", choices=BOARDS, help="what the device is built from (default: as the drive says)"
    )
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="a drive or folder (default: find CIRCUITPY)"
    )


def run(arguments: argparse.Namespace) -> int:
    folder = arguments.drive or find_drive()
    board = arguments.board or identify(folder).name
    installed = install(board, folder, _show_progress)
    if not installed.changed:
        print(f"Haedal {VERSION} for {board} is already on {folder}.")
        return 0
    for name, new_name in installed.kept.items():
        print(f"Your {name} is kept as {new_name}.")
    print(f"Installed Haedal {VERSION} for {board} on {folder}.")
    if installed.circuitpython not in (None, CIRCUITPYTHON_VERSION):
        print(f"It is made for CircuitPython {CIRCUITPYTHON_VERSION}; this is {installed.circuitpython}.")
    if installed.circuitpython:
        print("Eject the drive, unplug the board and plug it in again. The self-test is under Settings.")
    else:
        print("That is a plain folder, not a board's drive: it has no boot_out.txt.")
    return 0


def _show_progress(done: int, total: int, name: str) -> None:
    line = f"{100 * done // total:3}% {name}"
    if sys.stdout.isatty():
        print(f"\r{line:70}", end="" if name else "\n", flush=True)
    else:
        print(line.rstrip(), flush=True)
