"""The installer's list of the files that it wrote, so that it never removes anyone else's."""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from host_sim.install.contents import SCRIPTS

MANIFEST = "haedal-files.txt"

# Only plain paths under lib and assets, so that a damaged list cannot point at saves or off the drive.
_LIBRARY_OR_ASSET = re.compile(r"(lib|assets)(/\w[\w .+-]*)+")


def entries(files: Mapping[str, bytes]) -> set[str]:
    return {entry(name, content) for name, content in files.items()}


def entry(name: str, content: bytes) -> str:
    """People write their own code.py over ours, so a script is known by its content as well."""
    return f"{name} {zlib.crc32(content):08x}" if name in SCRIPTS else name


def read(folder: Path) -> set[str]:
    path = folder / MANIFEST
    lines = path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []
    return {line for line in lines if _LIBRARY_OR_ASSET.fullmatch(line) or line.split(" ")[0] in SCRIPTS}


def listed_files(listed: set[str]) -> set[str]:
    """Without the scripts."""
    return {line for line in listed if _LIBRARY_OR_ASSET.fullmatch(line)}


def text(listed: set[str]) -> bytes:
    heading = "# Written by `haedal install`, which replaces and removes only these files."
    return "\n".join([heading, *sorted(listed), ""]).encode()
