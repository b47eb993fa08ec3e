"""Finding a CIRCUITPY drive, and checking that Haedal can go on it."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

import psutil

from host_sim.boards import BOARDS, BoardDescription
from host_sim.errors import UserError

CIRCUITPYTHON_VERSION = "10.2.1"
BOOT_OUT = "boot_out.txt"
_BOARD_ID = re.compile(r"Board ID:(\S+)")

# What Linux, macOS and Windows call a FAT volume. Looking at nothing else keeps clear of slow network shares.
_FAT = ("vfat", "msdos", "lifs", "fat")


def find_drive() -> Path:
    volumes = [
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if partition.fstype.lower().startswith(_FAT)
    ]
    # os.path, not Path: a volume that this user may not look into is simply not the one.
    drives = sorted({volume for volume in volumes if os.path.isfile(volume / BOOT_OUT)})
    if len(drives) == 1:
        return drives[0]
    if drives:
        raise UserError(f"there are several CircuitPython drives; name one: {', '.join(map(str, drives))}")
    for volume in volumes:
        _refuse_bootloader(volume)
    raise UserError(
        "no CIRCUITPY drive found. Plug the board in with a cable that carries data and wait for the drive "
        "to appear, or name it: haedal install --board NAME DRIVE"
    )


def _refuse_bootloader(folder: Path) -> None:
    if os.path.isfile(folder / "INFO_UF2.TXT"):
        raise UserError(
            f"{folder} is the board's bootloader. Copy the UF2 file of CircuitPython {CIRCUITPYTHON_VERSION} "
            "onto it, wait for CIRCUITPY to appear, and run this again"
        )


def identify(folder: Path) -> BoardDescription:
    """The one board that fits what boot_out.txt names."""
    _refuse_bootloader(folder)
    try:
        identity = _BOARD_ID.search((folder / BOOT_OUT).read_text("utf-8", errors="replace"))
    except OSError:
        identity = None
    choose = f"choose with --board {' or --board '.join(BOARDS)}"
    if not identity:
        raise UserError(f"{folder} has no {BOOT_OUT} that names a board; {choose}")
    fits = _boards_for(identity[1])
    if not fits:
        known = ", ".join(name for board in BOARDS.values() for name in board.circuitpython_ids)
        raise UserError(f"{folder} is a {identity[1]}, but Haedal runs only on {known}")
    if len(fits) > 1:
        raise UserError(f"several boards are built on a {identity[1]}; {choose}")
    return fits[0]


def _boards_for(circuitpython_id: str) -> list[BoardDescription]:
    return [board for board in BOARDS.values() if circuitpython_id in board.circuitpython_ids]


def check_board(folder: Path, board: BoardDescription) -> str | None:
    """Returns the drive's CircuitPython version, or None for a plain folder."""
    _refuse_bootloader(folder)
    if not (folder / BOOT_OUT).exists():
        return None
    text = (folder / BOOT_OUT).read_text("utf-8", errors="replace")
    version = re.search(r"CircuitPython (\d+\.\S+)", text)
    if version and version[1].split(".")[0] != CIRCUITPYTHON_VERSION.split(".")[0]:
        raise UserError(f"the board runs CircuitPython {version[1]}; put {CIRCUITPYTHON_VERSION} on it first")
    identity = _BOARD_ID.search(text)
    if not version or not identity:
        raise UserError(f"{folder / BOOT_OUT} names no board or version; plug the board in again to renew it")
    if identity[1] not in board.circuitpython_ids:
        fits = _boards_for(identity[1])
        raise UserError(
            f"{folder} is a {identity[1]}, but --board {board.name} is for "
            + " or ".join(board.circuitpython_ids)
            + (f"; use --board {fits[0].name}" if fits else "")
        )
    return version[1]


def check_space(folder: Path, adding: Iterable[int], removing: Iterable[int]) -> None:
    """Takes the sizes of files, each of which fills whole clusters."""
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    # Windows has no statvfs. A drive small enough to fill up has clusters of 1 KiB or less.
    cluster = os.statvfs(existing).f_frsize if hasattr(os, "statvfs") else 1024

    def space(sizes: Iterable[int]) -> int:
        return sum(-(-size // cluster) * cluster for size in sizes)

    needed = space(adding) - space(removing)
    free = psutil.disk_usage(str(existing)).free
    if needed > free:
        raise UserError(
            f"{folder} has {free // 1024} KB free and Haedal needs {-(-needed // 1024)} KB. "
            "Move some of your own files off it and empty its trash. Nothing was written"
        )
