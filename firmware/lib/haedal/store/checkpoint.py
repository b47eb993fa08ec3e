"""What a new segment opens with: a header, and records that restate everything."""

from __future__ import annotations

import struct
from binascii import crc32

from haedal.store.codec import encode
from haedal.store.segment import MAGIC, MATCH, SETTING, VERSION
from haedal.store.state import ASIDE, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.codec import Values
    from haedal.store.state import State

_SETTINGS_LIMIT = 2300  # the rest of a checkpoint is for the bookmarks to grow, and the store's own settings


def header(number: int, match: int) -> bytes:
    fields = MAGIC + struct.pack("<BII", VERSION, number, match)
    return fields + struct.pack("<I", crc32(fields))


def records(state: State) -> list[tuple[int, bytearray]]:
    """Each one's kind and payload."""
    return [
        (MATCH, encode(mark.values(mark.names) + (() if mark is state.bookmark else ASIDE)))
        for _, mark in sorted(state.bookmarks.items())
    ] + [(SETTING, encode((key,) + value)) for key, value in state.settings.items()]


def check(state: State, old: Values, new: Values) -> None:
    """Raises ValueError if a setting may not grow so."""
    if size_of(records(state)) + len(encode(new)) - len(encode(old)) > _SETTINGS_LIMIT:
        raise ValueError("the settings are too large")
