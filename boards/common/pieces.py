"""Whether a file lies in one piece on the drive. Needed only at power-on."""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ONE_PIECE = "boot_out.txt"  # always there, and no longer than a sector


def _heap_to_open(drive: Any, name: str) -> int:
    gc.disable()
    try:
        before = gc.mem_alloc()  # type: ignore[attr-defined]
        with drive.open(name, "rb"):
            return gc.mem_alloc() - before  # type: ignore[attr-defined]
    finally:
        gc.enable()


def is_contiguous(drive: Any, name: str) -> bool:
    """Opening a file to read allocates a table of its pieces, 16 bytes for each.

    So a file is in one piece exactly if it costs no more heap to open than a file known to be.
    """
    return _heap_to_open(drive, name) <= _heap_to_open(drive, _ONE_PIECE)
