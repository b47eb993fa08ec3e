"""The installer's list of the files that it wrote, so that it never removes anyone else's."""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from haedal.store import archive
from host_sim.install.contents import SCRIPTS

MANIFEST = "haedal-files.txt"
_TRY = f"# It found a place for {archive.FILE_NAME}."

# Only plain paths under lib and assets, so that a damaged list cannot point at saves or off the drive.
_LIBRARY_OR_ASSET = re.compile(r"(lib|assets)(/\w[\w .+-]*)+")


def entries(files: Mapping[str, bytes]) -> set[str]:
    return {entry(name, content) for name, content in files.items()}


def entry(name: str, content: bytes) -> str:
    """People write their own code.py over ours, so a script is known by its content as well."""
    return f"{name} {zlib.crc32(content):08x}" if name in SCRIPTS else name


def _lines(folder: Path) -> list[str]:
    path = folder / MANIFEST
    return path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []


def tries(folder: Path) -> int:
    """How often the archive has been written."""
    return sum(line == _TRY for line in _lines(folder))


def read(folder: Path) -> set[str]:
    lines = _lines(folder)
    return {line for line in lines if _LIBRARY_OR_ASSET.fullmatch(line) or line.split(" ")[0] in SCRIPTS}


def listed_files(listed: set[str]) -> set[str]:
    """Without the scripts."""
    return {line for line in listed if _LIBRARY_OR_ASSET.fullmatch(line)}


def text(listed: set[str], tries: int) -> bytes:
    heading = "# Written by `haedal install`, which replaces and removes only these files."
    return "\n".join([heading, *[_TRY] * tries, *sorted(listed), ""]).encode()
