"""Reading past a record that was cut short or damaged. Loaded only when there is one."""

from __future__ import annotations

from haedal.store import segment


def skip_unsound(data: memoryview, at: int, stop: int, base: int, flaws: list[int]) -> int:
    """The offset of the next sound record, or `stop`. Notes a flaw unless a cut explains what is skipped.

    A record's kind is written last: a cut leaves it erased, or short of some zeros before a sound body.
    """
    end = _end_of_body(data, at, base)
    if end:  # even beyond `stop`: a checksum may end in 0xFF, and must not be written over
        return end
    if data[at] != 0xFF:
        flaws.append(base + at)
    at += 1
    while at < stop and not segment.end_of(data, at, base + at):
        at += 1
    return at


def _end_of_body(data: memoryview, at: int, base: int) -> int:
    """Where the record here would end if more of its kind's bits were cleared, or 0."""
    found, end = data[at], 0
    for bit in range(8):
        data[at] = found & 1 << bit
        end = end or segment.end_of(data, at, base + at)
    data[at] = found
    return end
