"""Lays out CircuitPython's heap at power-on, so that it is as good after an evening as at the start."""

from __future__ import annotations

import gc

NAMES = "/lib/names.bin"  # written by `haedal install`
_MOST_BYTES = 256 * 1024  # a collection takes longer in a larger heap


def prepare() -> object:
    """Returns an anchor, which must stay referenced until the app is running."""
    anchor = _claim()
    _intern_names()
    return anchor


def _claim() -> object:
    """Left alone, the heap grows only when a collection fails, after dozens that barely succeed."""
    gc.collect()
    size = min(gc.mem_free(), _MOST_BYTES)  # type: ignore[attr-defined]
    while size > 0:
        try:
            anchor = [None] * (size // 4)
        except MemoryError:
            size -= 1024
            continue
        anchor.clear()  # it shrinks in place, so the new part of the heap is not empty, and not given back
        return anchor
    return None


def _intern_names() -> None:
    """CircuitPython keeps every name in loaded code for ever, in tables that double.

    Met one screen at a time, the names would be strewn over the heap, and the last table would find no room.
    """
    with open(NAMES, "rb") as file:
        rest = b""
        while chunk := file.read(512):
            names = (rest + chunk).split(b"\0")
            rest = names.pop()
            for name in names:
                hasattr(gc, name.decode())
            gc.collect()  # or the names would lie among this loop's garbage, all over the heap
