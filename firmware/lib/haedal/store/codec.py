"""Integers, strings and tuples of them, as bytes. Each starts with a varint whose low bits give its type."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Values = tuple[Any, ...]

# An even varint is twice a number that is not negative. An odd one has one of these in its low three bits.
_NEGATIVE = 1
_STRING = 3
_TUPLE = 5


def encode(values: Iterable[Any], out: bytearray | None = None) -> bytearray:
    if out is None:
        out = bytearray()
    for value in values:
        if isinstance(value, str):
            text = value.encode()
            _put(len(text) << 3 | _STRING, out)
            out.extend(text)
        elif isinstance(value, tuple):
            _put(len(value) << 3 | _TUPLE, out)
            encode(value, out)
        else:
            _put(value << 1 if value >= 0 else -value << 3 | _NEGATIVE, out)
    return out


def _put(number: int, out: bytearray) -> None:
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number)


def decode(data: bytes) -> Values:
    """Raises ValueError or IndexError for bytes that `encode` did not make."""
    return _take(data, 0, -1)[0]


def _take(data: bytes, at: int, count: int) -> tuple[Values, int]:
    """`count` values, or all that are left if it is negative, and where they end."""
    values: list[Any] = []
    end = len(data)
    while count > 0 or (count and at < end):
        count -= 1
        number = data[at]
        at += 1
        if number > 0x7F:
            number &= 0x7F
            shift = 7
            while data[at - 1] > 0x7F:
                number |= (data[at] & 0x7F) << shift
                shift += 7
                at += 1
        if not number & 1:
            values.append(number >> 1)
        elif number & 7 == _NEGATIVE:
            values.append(-(number >> 3))
        elif number & 7 == _STRING:
            values.append(data[at : at + (number >> 3)].decode())
            at += number >> 3
        elif number & 7 == _TUPLE:
            inner, at = _take(data, at, number >> 3)
            values.append(inner)
        else:
            raise ValueError("unknown type")
    return tuple(values), at
