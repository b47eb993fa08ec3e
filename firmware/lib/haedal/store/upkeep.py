"""Moving the log to the archive, and the store's other rare chores."""

from __future__ import annotations

import struct
from binascii import crc32

from haedal import loader
from haedal.store import checkpoint, ring, segment
from haedal.store.segment import FIRST, LIMIT, SETTING, SIZE, TEXT
from haedal.store.state import size_of
from haedal.store.tape import SPARE, Lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.store.journal import Store
    from haedal.store.tape import Tape

_LARGEST_CHECKPOINT = 3000  # leaves a new segment room for the longest record
_CRASH = "#crash"  # a setting of the store's own
_CRASH_BYTES = 600


def keep_crash(store: Store, text: str) -> None:
    """Keeps the end of a traceback, where the cause is."""
    text = text[-_CRASH_BYTES:]
    while len(text.encode()) > _CRASH_BYTES:
        text = text[10:]
    store.append(SETTING, (_CRASH, store.append(TEXT, (text,))))


def crash(store: Store) -> str | None:
    (address,) = store.get(_CRASH, (0,))
    try:
        kind, values = store.tape.read(address) if address else (0, ())
    except Lost:
        return None
    return values[0] if kind == TEXT else None


def tidy(store: Store) -> None:
    tape = store.tape
    if store.outdated:
        loader.load("store.upgrade").upgrade(store)
    if tape.is_old:
        make_room(store, 0)
    elif store.wants_tidy:
        _turn_over(store)
    # The traceback is not in the checkpoint, so it has to be carried along before its segment goes.
    (address,) = store.get(_CRASH, (0,))
    if 0 < address // SIZE < tape.number - tape.slots // 2 and not store.stuck:
        text = crash(store)
        if text:
            keep_crash(store, text)


def make_room(store: Store, size: int) -> None:
    """For a record that cannot wait for a lull: it does not fit, or the log is in format 1.

    Such a log is moved even if the ring is full. If it cannot be, saving in it is better than not saving.
    """
    tape = store.tape
    store.filled = bool(tape.end) and store.is_full and not tape.is_old
    tape.is_old = False
    if not tape.end or not (store.stuck or store.filled):
        _pause(store)
        _turn_over(store)
    if tape.room < size:
        store.stop_saving()


def clear_the_way(store: Store, going: Sequence[str]) -> None:
    """Begins a segment for a new match in a full ring, if the matches of these games were what filled it."""
    if store.stuck or ring.is_full(store, going) or not (store.filled or store.tape.unsaved is None):
        return
    if store.filled:  # back to what is in flash
        settings = store.state.settings
        store.tape.unsaved = None
        store.withdraw("cannot-save")
        store.read_flash()
        store.state.settings = settings
    _pause(store)
    _turn_over(store, going)


def _pause(store: Store) -> None:
    if store.on_pause and (store.tape.end or store.unfinished):
        store.on_pause()


def _turn_over(store: Store, going: Sequence[str] = ()) -> None:
    tape, match = store.tape, store.state.match_number
    records = checkpoint.records(store.state)
    try:
        if size_of(records) > _LARGEST_CHECKPOINT:
            raise OSError("the settings leave no room")
        if tape.end:
            _archive_log(tape, match)
    except OSError:
        store.stuck = True
        return
    tape.number = ring.first_free(tape, store.state, tape.number, going) or tape.number
    try:
        _start_log(tape, match, records)
    except OSError:
        store.stop_saving()
    ring.check_crowding(store)


def _archive_log(tape: Tape, match: int) -> None:
    """Copies the log to the ring and the spare. After this the log may be erased."""
    number = tape.number
    if number > 1 and not (tape.holds(SPARE, number - 1) and tape.holds(tape.slot(number - 1), number - 1)):
        loader.load("store.recovery").mend_copies(tape, number - 1)
    for offset in (tape.slot(number), SPARE):
        data = tape.fetch()
        version, _, _ = segment.read_header(data)
        if not version:
            data[:FIRST] = checkpoint.header(number, match)
        struct.pack_into("<I", data, LIMIT, crc32(data[:LIMIT]))
        tape.archive.write(offset, data)
        if not tape.holds(offset, number):
            raise OSError("the archive did not take a write")
    tape.number += 1
    tape.end = 0


def _start_log(tape: Tape, match: int, records: list[tuple[int, bytearray]]) -> None:
    """Begins segment `number`. The header goes last, and so vouches for the whole checkpoint."""
    if not tape.is_erased():
        tape.log[:] = tape.blank()
    tape.end, tape.is_old = FIRST, False
    for kind, payload in records:
        tape.append(kind, payload)
    tape.program(0, checkpoint.header(tape.number, match))
