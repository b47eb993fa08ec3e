"""Names that a record can read back."""

from __future__ import annotations

import re

from haedal.text import LANGUAGES, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

DEFAULT_NAMES = ("Blue", "Orange", "Green", "Violet")
NUMBER = re.compile("[-+]?[0-9]+$")

_colours: dict[str, list[str]] = {}


def distinct_names(names: Sequence[str], fold: Callable[[str], str] = str.lower) -> list[str]:
    """By person, changed only as far as they must be. `str.lower` will do for the device's own keyboard."""
    written, taken = [], set()
    for person, given in enumerate(names):
        name = " ".join(given.replace("#", " ").replace(",", " ").split())
        name = name or DEFAULT_NAMES[person % len(DEFAULT_NAMES)]
        if NUMBER.match(name.split()[0]):
            name = "Player " + name
        while fold(name) in taken:
            name = f"{name} {person + 1}"
        written.append(name)
        taken.update([fold(word) for word in [name] + _colour_words(name)])
    return written


def _colour_words(name: str) -> list[str]:
    """A default name is also read in each of the device's languages."""
    if name in DEFAULT_NAMES and name not in _colours:
        texts = [Text(language) for language, _ in LANGUAGES]
        for seat, default in enumerate(DEFAULT_NAMES):
            _colours[default] = [text(f"name.{seat}") for text in texts]
        for text in texts:
            text.close()
    return _colours.get(name, [])
