"""The layout of a segment: a header, checksummed records, and a seal once it is archived.

Segments are numbered from 1, for ever. A record's address is its segment's number times SIZE, plus its
offset. The address seeds its checksum, so that a record left over from another segment is never believed.
"""

from __future__ import annotations

import struct
from binascii import crc32

from haedal.store.codec import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.codec import Values

VERSION = 2
SIZE = 4096
FIRST = 16  # records lie between these two offsets
LIMIT = 4092
LONGEST_PAYLOAD = 1024
# A tidy is wanted when the log has less room than this: enough for a followed deal of about 110 events.
RESERVE = 1000

# The kinds of record. One bit each, so that a half-programmed kind is never another kind.
EVENT = 1
ENTRY = 2
UNDO = 4
REDO = 8
MATCH = 16
MEMORY = 32
SETTING = 64
TEXT = 128

MAGIC = b"HDL"


def read_header(data: memoryview) -> tuple[int, int, int]:
    """(format version, segment number, the latest match when it began), or zeros if it is not sound."""
    version, number, match, checksum = struct.unpack_from("<BIII", data, 3)
    return (version, number, match) if checksum == crc32(data[:12]) and data[0] == MAGIC[0] else (0, 0, 0)


def is_sealed(data: memoryview) -> bool:
    return struct.unpack_from("<I", data, LIMIT) == (crc32(data[:LIMIT]),)


def frame(address: int, kind: int, payload: bytearray) -> bytes:
    length = len(payload)
    record = bytes((kind, length) if length < 0x80 else (kind, 0x80 | length >> 8, length & 0xFF)) + payload
    return record + struct.pack("<H", crc32(record, address) & 0xFFFF)


def end_of(data: memoryview, at: int, address: int) -> int:
    """Where the record at this offset ends, or 0 if no sound record starts there."""
    kind = data[at]
    if not kind or kind & kind - 1 or at + 4 > len(data):
        return 0
    length = data[at + 1]
    end = at + 2 + length if length < 0x80 else at + 3 + ((length & 0x7F) << 8 | data[at + 2])
    if end + 2 > len(data) or crc32(data[at:end], address) & 0xFFFF != data[end] | data[end + 1] << 8:
        return 0
    return end + 2


def values_of(data: memoryview, at: int, end: int) -> Values:
    return decode(bytes(data[at + 2 + (data[at + 1] >> 7) : end - 2]))


def used(data: memoryview) -> int:
    """The offset from which the room for records is still erased."""
    for start in range(SIZE - 256, -1, -256):
        length = len(bytes(data[start : min(start + 256, LIMIT)]).rstrip(b"\xff"))
        if length:
            return start + length
    return 0
