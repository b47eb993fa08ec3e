"""`haedal sim`: the device in a window, or headless in simulated time."""

import argparse
import codecs
import io
import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from host_sim import script, state
from host_sim.boards import BOARDS, BoardDescription
from host_sim.errors import UserError

DEMOS = ("sasakki", "sasakki-follow", "horror", "lives")
LANGUAGES = ("ko", "en")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", choices=list(BOARDS), default="pico", help="which board (default: pico)")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language (default: as chosen on the device)")
    parser.add_argument(
        "--state",
        type=Path,
        metavar="DIR",
        help="the folder that stands for its flash (default: your data folder; for a demo, none)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make the die and a demo's cards repeatable")
    parser.add_argument(
        "--headless",
        action="store_true",
        help="no window: run the script or demo in simulated time, and exit",
    )
    pilot = parser.add_mutually_exclusive_group()
    pilot.add_argument("--script", type=Path, metavar="FILE", help="play these presses, taps and shots")
    pilot.add_argument("--demo", choices=DEMOS, help="watch four simulated players play a match")


def run(arguments: argparse.Namespace) -> int:
    board = BOARDS[arguments.board]
    steps = _read_script(arguments.script, board) if arguments.script else []
    with ExitStack() as stack:
        if arguments.headless:
            device, table = _set_up(arguments, stack)
            if table:
                table.run()
            else:
                device.play(steps)
        else:
            from host_sim.window.desktop import desktop
            from host_sim.window.main import Window

            stack.enter_context(desktop())  # first, so that a missing screen leaves no state folder behind
            device, table = _set_up(arguments, stack)
            Window(device, board, arguments.lang, steps, table).run()
    return 0


def _set_up(arguments: argparse.Namespace, stack: ExitStack) -> tuple[Any, Any]:
    """The device, and the virtual table if there is to be a demo."""
    # Slow to import, and not needed to refuse a command
    from host_sim.demo import VirtualTable
    from host_sim.device import Device

    # A demo starts a match of its own, which must not displace the user's.
    folder = arguments.state or (None if arguments.demo else state.default_folder())
    storage = stack.enter_context(state.open_state(folder)) if folder else None
    seed = arguments.seed
    if arguments.demo and seed is None:
        seed = secrets.randbelow(1_000_000)
        print(f"To see this match again, add --seed {seed}", flush=True)
    device = Device(arguments.board, storage, seed, arguments.lang, watched=not arguments.headless)
    if not arguments.demo:
        return device, None
    return device, VirtualTable(arguments.demo, device, seed)


def _read_script(path: Path, board: BoardDescription) -> list[script.Step]:
    steps = script.read(path)
    for index, step in enumerate(steps):
        if lacking := _lacking(step, board):
            raise UserError(f"{path}, {_place(path, index)}: the {board.name} board has no {lacking}")
    return steps


def _lacking(step: script.Step, board: BoardDescription) -> str | None:
    match step:
        case script.Tap() if not board.has_touch:
            return "touch screen; use `press` with prev, next, ok and back"
        case script.Hold(key) if key not in board.keys:
            return f"key {key}"
        case script.Press(keys):
            return next((f"key {key}" for key in keys if key not in board.keys), None)
    return None


def _place(path: Path, index: int) -> str:
    """Where a step of a sound script stands. A pipe cannot be read again to find its line."""
    if not path.is_file():
        return f"step {index + 1}"
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8")
    numbers = [number for number, line in enumerate(io.StringIO(text, newline=None), 1) if script.parse(line)]
    return f"line {numbers[index]}"
