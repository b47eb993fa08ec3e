"""Finding what is sound after a power cut or damage. Loaded only then."""

from __future__ import annotations

import struct
from binascii import crc32

from haedal.store import segment
from haedal.store.segment import FIRST, LIMIT, SIZE, VERSION
from haedal.store.state import State
from haedal.store.tape import SPARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.journal import Store
    from haedal.store.state import Bookmark
    from haedal.store.tape import Tape

_SECTOR = 512
_LOOK_BACK = 8  # segments


def recover(store: Store) -> None:
    """Sets the store's state and its tape's position, when the log alone cannot. Writes nothing."""
    tape = store.tape
    spare_version = segment.read_header(tape.fetch(SPARE))[0]
    version, number, _ = segment.read_header(tape.fetch())
    archived = _newest_archived(tape)
    tape.number, tape.end = archived + 1, 0
    if max(version, spare_version) > VERSION:
        store.report("newer")
        store.state = _state_after(tape, archived)
    elif not version:
        store.state = _without_header(tape, archived)
    elif number == archived and not _log_has_grown(tape, number):
        store.state = _state_after(tape, archived)  # the cut came before the erase was through
    else:
        tape.number = number
        store.state = state = _state_after(tape, number - 1)
        tape.end = state.replay(tape.fetch(), number)
        if number < archived:  # the archive comes from another board
            state.flaws.append(number * SIZE)


def _newest_archived(tape: Tape) -> int:
    """The spare is written after the ring, so it names the last segment that was wholly archived."""
    version, number, _ = segment.read_header(tape.fetch(SPARE))
    if version == VERSION and segment.is_sealed(tape.data):
        return number
    log_version, log_number, _ = segment.read_header(tape.fetch())
    if log_version == VERSION:
        return log_number - 1
    newest = number if version == VERSION else 0
    for slot in range(tape.slots if tape.archive else 0):
        version, number, _ = segment.read_header(tape.fetch(tape.slot(slot)))
        if version == VERSION:
            newest = max(newest, number)
    return newest


def _state_after(tape: Tape, number: int) -> State:
    """Where a segment's checkpoint may be damaged, the segments before it fill in."""
    start = number
    while start > max(1, number - _LOOK_BACK) and not _is_sound(tape, start):
        start -= 1
    state = State()
    for later in range(max(1, start), number + 1):
        state.replay(tape.load(later), later)
    return state


def _is_sound(tape: Tape, number: int) -> bool:
    state, data = State(), tape.load(number)
    state.replay(data, number)
    return not state.flaws and segment.end_of(data, FIRST, number * SIZE + FIRST) != 0


def _log_has_grown(tape: Tape, number: int) -> bool:
    """Whether records were added after the log was archived, as when the archive was away for a start."""
    at = State().replay(tape.fetch(SPARE), number)
    data = tape.fetch()
    return any(segment.end_of(data, start, number * SIZE + start) for start in range(at, segment.used(data)))


def _without_header(tape: Tape, archived: int) -> State:
    """The log is new, or its erase or its checkpoint was cut short, or its header is damaged."""
    state = _state_after(tape, archived)
    data = tape.fetch()
    explained = _is_partly(data, archived) or _is_partly(data, archived + 1)
    claimed = struct.unpack_from("<I", data, 4)[0]
    for number in (archived + 1, claimed):
        if archived < number < 1 << 18 and segment.end_of(data, FIRST, number * SIZE + FIRST):
            tape.number = number
            break
    else:
        if explained:
            return state
    before = sorted(bytes(payload) for _, payload in state.checkpoint())
    state.replay(data, tape.number)
    # A checkpoint only restates the archive, so anything new was written after a header that was whole.
    if not explained or before != sorted(bytes(payload) for _, payload in state.checkpoint()):
        state.flaws = [tape.number * SIZE]
        tape.end = LIMIT  # the next tidy archives it as it is
    return state


def _is_partly(data: memoryview, number: int) -> bool:
    """Whether the header could be this segment's, half erased or half written: it has no zero of its own."""
    return all(data[at] & byte == byte for at, byte in enumerate(segment.header(number, 0)[:8]))


def mend_copies(tape: Tape, number: int) -> None:
    """Makes a segment whole in both the ring and the spare again, if it is whole in either."""
    slot = tape.slot(number)
    if tape.holds(slot, number):
        tape.archive.write(SPARE, tape.data)
        return
    sectors = range(0, SIZE, _SECTOR)
    found = [crc32(tape.data[at : at + _SECTOR]) for at in sectors]
    if tape.holds(SPARE, number):
        # Only what was ruined: the rest of the slot may share an erase block with the segment before.
        for at, checksum in zip(sectors, found):
            if crc32(tape.data[at : at + _SECTOR]) != checksum:
                tape.archive.write(slot + at, tape.data[at : at + _SECTOR])


def head_before(tape: Tape, mark: Bookmark, address: int) -> int:
    """The match's latest entry in force before the record at this address was written, or 0."""
    for number in range(min(address // SIZE, tape.number), max(mark.first, tape.oldest - 1) - 1, -1):
        state = State()
        # Entries count even if the checkpoint before them is lost, unless the match began in this segment.
        if number > mark.first:
            state.apply(0, segment.MATCH, mark.values(mark.names)[:6] + (address, 0))
        state.replay(tape.load(number), number, address - number * SIZE, mark.number)
        found = state.bookmark
        if found and found.number == mark.number and found.head < address:
            return found.head
    return 0
