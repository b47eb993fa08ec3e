"""Loads modules by name, and unloads them, for the navigator and the list of games. A Pico fits about half.

Whatever was imported before `begin` stays for good. Any other module stays while an owner holds it, and
otherwise until the next `sweep`. Letting one go is always safe: its code lives on while an object needs it.
"""

from __future__ import annotations

import gc
import sys
from binascii import crc32

from haedal import PACKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The owners. A screen's number is its place in the stack, from 0.
_FIRMWARE = -4
RULES = -3  # of one game, and its package under games/
USUAL = -2  # the screens that come up all the time in a match
AHEAD = -1  # the one that is likely to open next

_POWER_ON_ONLY = (
    "haedal.heap",
    "boards.common.painting",
    "boards.common.pieces",
    "boards.common.spi_port",
    "boards.installed.pins",
    "boards.installed.display",
)
_owners: dict[str, int] = {}  # by module; empty where there is room for everything


def begin() -> None:
    """From now on, modules come and go."""
    _owners.clear()
    for name in sys.modules:
        _owners[name] = _FIRMWARE
    for name in _POWER_ON_ONLY:
        _owners.pop(name, None)


def checksum(name: str) -> bytes:
    return (crc32(name.encode()) & 0xFFFFFF).to_bytes(3, "big")


def _as_installed(name: str) -> str:
    place = PACKED.find(checksum(name))
    return "haedal." + name if place < 0 else "_" + str(place // 3)


def load(name: str) -> Any:
    """A module under `haedal`, such as "screens.menu"."""
    return __import__(_as_installed(name), None, None, ("__name__",))


def keep(name: str, owner: int) -> Any:
    """A module that stays, with all that it imports, until its owner is released."""
    if not _owners or _as_installed(name) in _owners:
        return load(name)
    # Other modules in passing use must go, or the owner would hold them too. But if this one is among
    # them, its caller may still be using it, and a second copy would take the room twice.
    if _as_installed(name) not in sys.modules:
        _unload_unheld()
    module = load(name)
    hold(owner, [])
    return module


def keep_only(name: str, owner: int) -> Any:
    """In place of what that owner held."""
    if _as_installed(name) not in _owners:
        release(owner)
    return keep(name, owner)


def release(owner: int) -> None:
    for name in [name for name in _owners if _owners[name] == owner]:
        del _owners[name]
        _unload(name)


def pass_on(owner: int, heir: int) -> None:
    for name in [name for name in _owners if _owners[name] == owner]:
        _owners[name] = heir


def release_all() -> None:
    for owner in range(RULES, max(_owners.values(), default=0) + 1):
        release(owner)
    sweep()


def sweep() -> None:
    """Frees all that is not held."""
    if _owners:
        _unload_unheld()
        gc.collect()


def unheld() -> list[str]:
    return (
        [name for name in sys.modules if name not in _owners] if 0 < len(_owners) < len(sys.modules) else []
    )


def hold(owner: int, but: list[str]) -> None:
    """Gives the owner every module that has none, but for those."""
    for name in unheld():
        if name not in but:
            _owners[name] = owner


def _unload_unheld() -> None:
    for name in unheld():
        _unload(name)


def _unload(name: str) -> None:
    if name.startswith(("haedal.", "boards.")) or name[1:].isdigit():
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)
