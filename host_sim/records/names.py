"""The `players` line."""

import re
from collections.abc import Sequence

from host_sim.records.faults import Unreadable, printable, quoted
from host_sim.records.source import tidy

DEFAULT_NAMES = ("Blue", "Orange", "Green", "Violet")
_NUMBER = re.compile(r"[+-]?[0-9]+")


def read_names(text: str, game: str) -> list[str]:
    names = [name.strip() for name in text.rstrip(", ").split(",")]
    if not (2 if game == "lives" else 4) <= len(names) <= 4:
        wanted = "2 to 4" if game == "lives" else "4"
        found = len(list(filter(None, names)))
        raise Unreadable(f"This game takes {wanted} names with commas between them, not {found}.")
    for seat, name in enumerate(names):
        if not name:
            raise Unreadable(f"Seat {seat + 1} has no name.")
        if printable(name) != name:
            raise Unreadable(f"The name {quoted(name)} holds a control character.")
        if _NUMBER.fullmatch(name):
            raise Unreadable(f"The name {quoted(name)} is a number, which would be taken for a seat.")
        if _is_among(name, names[:seat]):
            raise Unreadable(f"Two players are called {quoted(name)}.")
    return names


def writable_names(names: Sequence[str]) -> list[str]:
    """The device's names, changed only as far as a record needs to read them back."""
    written: list[str] = []
    for seat, given in enumerate(names):
        name = tidy(printable(re.sub("[#,]", " ", tidy(given)))) or DEFAULT_NAMES[seat]
        if _NUMBER.fullmatch(name.split()[0]):
            name = f"Player {name}"
        while _is_among(name, written):
            name = f"{name} {seat + 1}"
        written.append(name)
    return written


def _is_among(name: str, others: list[str]) -> bool:
    return name.casefold() in [other.casefold() for other in others]
