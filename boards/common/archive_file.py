"""The archive as a file on the CIRCUITPY drive, written in place.

Once written, the file is never flushed or closed. Either would rewrite the drive's directory, and a
power cut at that moment can take the whole drive with it.
"""

from __future__ import annotations

import errno
import os

import storage
import supervisor

from haedal.store.archive import FILE_NAME, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SECTOR = 512
_LENGTH = 6  # in what os.stat returns


def open_archive() -> ArchiveFile | None:
    """A file that is cut short counts as missing: in it, the journal would look in the wrong slots."""
    try:
        return ArchiveFile() if os.stat(FILE_NAME)[_LENGTH] >= SIZE else None
    except OSError:
        return None


class ArchiveFile:
    def __init__(self) -> None:
        from boards.common.pieces import is_contiguous

        # Reads have a handle of their own, because only a read-only one seeks without walking the FAT.
        self._reader = open(FILE_NAME, "rb")
        self._writer: Any = None
        self.size: int = self._reader.seek(0, 2)
        # The gaps between slots keep an erase away from other data only if the file is in one piece.
        self._contiguous = is_contiguous(storage.getmount("/"), FILE_NAME)

    @property
    def written(self) -> bool:
        return self._writer is not None

    def read_into(self, offset: int, buffer: Any) -> None:
        self._reader.seek(offset)
        if offset < 0 or self._reader.readinto(buffer) != len(buffer):
            raise OSError(errno.EIO)

    def write(self, offset: int, data: Any) -> None:
        # Part of a sector would wait in FatFs's buffer, and a longer file would need its directory entry.
        if offset % _SECTOR or len(data) % _SECTOR or not 0 <= offset <= self.size - len(data):
            raise OSError(errno.EINVAL)
        if self._writer is None:
            self._writer = self._open_for_writing()
        self._writer.seek(offset)
        self._writer.write(data)
        os.sync()

    def _open_for_writing(self) -> Any:
        if not self._contiguous:
            raise OSError(errno.EPERM)  # which the self-test tells from a read-only drive's EROFS
        if storage.getmount("/").readonly and not supervisor.runtime.usb_connected:
            # A button was down at power-on, but this is a power bank: no update is coming.
            try:
                storage.remount("/", readonly=False)
            except RuntimeError:
                pass  # a computer has the drive after all, and opening will say so
        return open(FILE_NAME, "r+b")
