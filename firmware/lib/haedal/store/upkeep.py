"""The store's rare chores: starting a match, archiving the log, keeping a traceback. Loaded only then."""

from __future__ import annotations

from haedal import loader
from haedal.store import segment
from haedal.store.segment import FIRST, MATCH, RESERVE, SETTING, SIZE, TEXT
from haedal.store.state import size_of
from haedal.store.tape import SPARE, Lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import Game
    from haedal.store.journal import Store
    from haedal.store.state import Bookmark
    from haedal.store.tape import Tape

_LARGEST_CHECKPOINT = 2800  # leaves a new segment room for the longest record
_CRASH = "#crash"  # a setting of the store's own
_CRASH_BYTES = 600


def keep_crash(store: Store, text: str) -> None:
    """Keeps the end of a traceback, where the cause is."""
    text = text[-_CRASH_BYTES:]
    while len(text.encode()) > _CRASH_BYTES:
        text = text[10:]
    store.append(SETTING, (_CRASH, store.append(TEXT, (text,))))


def crash(store: Store) -> str | None:
    kept = store.get(_CRASH)
    try:
        kind, values = store.tape.read(kept[0]) if kept else (0, ())
    except Lost:
        return None
    return values[0] if kind == TEXT else None


def start_match(store: Store, game: Game, names: tuple[str, ...]) -> Bookmark:
    if store.filled:
        _resume_saving(store)
    rules = tuple(sorted(game.rules.items()))
    store.append(MATCH, (store.state.match_number + 1, 0, game.NAME, rules, names, (), 0, 0))
    store.check_crowding()
    # Twice, because without this record none of the match's entries could be understood.
    assert store.state.bookmark
    store.append(MATCH, store.state.bookmark.values(names))
    return store.state.bookmark


def tidy(store: Store) -> None:
    _turn_over(store)
    # The traceback is not in the checkpoint, so it has to be carried along before its segment goes.
    kept, tape = store.get(_CRASH), store.tape
    if kept and kept[0] // SIZE < tape.number - tape.slots // 2 and not store.stuck:
        text = crash(store)
        if text:
            keep_crash(store, text)


def make_room(store: Store, for_new_match: bool) -> None:
    """For a record that does not fit in the log, and cannot wait for a lull."""
    tape = store.tape
    store.filled = bool(tape.end) and store.is_full and not for_new_match
    if not tape.end or not (store.stuck or store.filled):
        if store.on_pause and (tape.end or store.unfinished):
            store.on_pause()
        _turn_over(store)
        if not store.stuck or tape.room > RESERVE:
            return
    store.stop_saving()


def _resume_saving(store: Store) -> None:
    """Goes back to what is in flash, now that the match which filled it is finished."""
    settings = store.state.settings
    store.tape.unsaved = None
    store.withdraw("cannot-save")
    store.read_flash()
    store.state.settings = settings
    make_room(store, True)


def _turn_over(store: Store) -> None:
    tape, match = store.tape, store.state.match_number
    checkpoint = store.state.checkpoint()
    try:
        if size_of(checkpoint) > _LARGEST_CHECKPOINT:
            raise OSError("the settings leave no room")
        if tape.end:
            _archive_log(tape, match)
    except OSError:
        store.stuck = True
        return
    try:
        _start_log(tape, match, checkpoint)
    except OSError:
        store.stop_saving()
    store.check_crowding()


def _archive_log(tape: Tape, match: int) -> None:
    """Copies the log to the ring and the spare. After this the log may be erased."""
    number = tape.number
    if number > 1 and not (tape.holds(SPARE, number - 1) and tape.holds(tape.slot(number - 1), number - 1)):
        loader.load("store.recovery").mend_copies(tape, number - 1)
    for offset in (tape.slot(number), SPARE):
        data = tape.fetch()
        if not segment.read_header(data)[0]:
            data[:FIRST] = segment.header(number, match)
        segment.seal(data)
        tape.archive.write(offset, data)
        if not tape.holds(offset, number):
            raise OSError("the archive did not take a write")
    tape.number += 1
    tape.end = 0


def _start_log(tape: Tape, match: int, checkpoint: list[tuple[int, bytearray]]) -> None:
    """Begins segment `number`. The header goes last, and so vouches for the whole checkpoint."""
    if not tape.is_erased():
        tape.log[:] = tape.blank()
    tape.end = FIRST
    for kind, payload in checkpoint:
        tape.append(kind, payload)
    tape.program(0, segment.header(tape.number, match))
