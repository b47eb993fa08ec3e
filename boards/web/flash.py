"""The board's flash: the log and then the archive, in memory. The page stores each block that changes."""

from __future__ import annotations

from haedal.store import archive, segment

BLOCK = segment.SIZE
_BLOCKS = 1 + archive.SIZE // BLOCK


class Flash:
    def __init__(self, blocks: dict[str, str]) -> None:
        """Blocks go by their number, in hexadecimal digits. A missing block, or end of one, is erased."""
        self._memory = bytearray(b"\xff" * (BLOCK * _BLOCKS))
        self._changed: set[int] = set()
        self.log = _Region(self, 0, BLOCK)
        self.archive = _Region(self, BLOCK, archive.SIZE)
        for number, digits in blocks.items():
            self.write(int(number) * BLOCK, bytes.fromhex(digits))
        self._changed.clear()

    def read(self, start: int, stop: int) -> bytearray:
        return self._memory[start:stop]

    def write(self, start: int, data: bytes) -> None:
        stop = start + len(data)
        self._memory[start:stop] = data
        self._changed.update(range(start // BLOCK, (stop + BLOCK - 1) // BLOCK))

    def take_changes(self) -> dict[str, str]:
        changed, self._changed = self._changed, set()
        return {str(number): self._written(number).hex() for number in changed}

    def _written(self, number: int) -> bytearray:
        return self.read(number * BLOCK, (number + 1) * BLOCK).rstrip(b"\xff")


class _Region:
    """Is sliced as a log is, and read and written as an archive is."""

    def __init__(self, flash: Flash, start: int, size: int) -> None:
        self._flash = flash
        self._start = start
        self.size = size

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, span: slice) -> bytearray:
        stop = self.size if span.stop is None else min(span.stop, self.size)
        return self._flash.read(self._start + (span.start or 0), self._start + stop)

    def __setitem__(self, span: slice, data: bytes) -> None:
        self.write(span.start or 0, data)

    def read_into(self, offset: int, buffer: bytearray) -> None:
        buffer[:] = self[offset : offset + len(buffer)]

    def write(self, offset: int, data: bytes) -> None:
        self._flash.write(self._start + offset, bytes(data))
