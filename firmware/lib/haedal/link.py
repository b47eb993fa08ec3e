"""Sends the saved games to a computer, for `haedal export --device`. Nothing here writes to flash.

The computer sends REQUEST. The answer treats the log and then the archive as one run of bytes:

    haedal begin FORMAT LOG_SIZE ARCHIVE_SIZE
    haedal data OFFSET BASE64        for each piece that is not blank
    haedal end CRC32                 of all the bytes, blank ones too; or `haedal failed`
"""

from __future__ import annotations

import binascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from haedal.hardware import Board

REQUEST = "haedal export"
FORMAT = 1
BLANK = b"\xff"
_PIECE = 512  # an archive is read in whole sectors


def answer(board: Board, line: str) -> None:
    """Any line but the request is ignored: other programs probe serial ports too."""
    if line.strip() != REQUEST:
        return
    try:
        for reply in _replies(board):
            board.write_line("haedal " + reply)
    except OSError:
        pass  # the computer stopped listening; the game goes on


def _replies(board: Board) -> Iterator[str]:
    log_size = 0 if board.log is None else len(board.log)
    archive_size = 0 if board.archive is None else board.archive.size
    yield f"begin {FORMAT} {log_size} {archive_size}"
    blank = BLANK * _PIECE
    buffer = memoryview(bytearray(_PIECE))
    checksum = 0
    for offset in range(0, log_size + archive_size, _PIECE):
        board.keep_alive()
        if offset < log_size:
            piece = bytes(board.log[offset : offset + _PIECE])
        else:
            part = buffer[: min(_PIECE, log_size + archive_size - offset)]
            try:
                board.archive.read_into(offset - log_size, part)
            except OSError:
                yield "failed"
                return
            piece = bytes(part)
        checksum = binascii.crc32(piece, checksum)
        if piece != blank:
            yield f"data {offset} {binascii.b2a_base64(piece).decode().strip()}"
    yield f"end {checksum}"
