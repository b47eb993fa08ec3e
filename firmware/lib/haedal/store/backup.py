"""All that a device has saved, as one file. It runs on MicroPython too, and is not installed on a board.

MAGIC, the log's size and the archive's size (4 bytes each), the log, the archive, and a CRC-32 of all that.
"""

from __future__ import annotations

import struct
from binascii import crc32

MAGIC = b"Haedal backup 1\n"
_VERSION_AT = 14
_START = 24  # of the log


class Unusable(Exception):
    """`args[0]` is "not-a-backup", "newer" or "damaged"."""


def pack(log: bytes, archive: bytes) -> bytes:
    """The archive is empty for a board that has none."""
    body = MAGIC + struct.pack("<II", len(log), len(archive)) + log + archive
    return body + struct.pack("<I", crc32(body))


def unpack(data: bytes) -> tuple[bytes, bytes]:
    """The log and the archive."""
    if not data.startswith(MAGIC[:_VERSION_AT]):
        raise Unusable("not-a-backup")
    end = len(data) - 4
    if end < _START or struct.pack("<I", crc32(data[:end])) != data[end:]:
        raise Unusable("damaged")
    if not data.startswith(MAGIC):
        raise Unusable("newer")
    log_size, archive_size = struct.unpack_from("<II", data, len(MAGIC))
    if _START + log_size + archive_size != end:
        raise Unusable("damaged")
    return data[_START : _START + log_size], data[_START + log_size : end]
