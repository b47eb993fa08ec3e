"""Which of the ring's slots may be written. The ring steps over the segments that a bookmark holds.

Writing a slot puts both its neighbours at risk, so a held segment keeps three slots out of use.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from haedal.store.journal import Store
    from haedal.store.state import Bookmark, State
    from haedal.store.tape import Tape

_SOON = 8  # a match is about to go when the ring is less than one part in this many from it


def segments_of(mark: Bookmark) -> Iterator[int]:
    """Oldest first."""
    spans = mark.spans
    for index in range(0, len(spans), 2):
        yield from range(spans[index], spans[index + 1] + 1)


def _held(tape: Tape, state: State, before: int, going: Sequence[str]) -> set[int]:
    marks = [mark for mark in state.bookmarks.values() if mark.game not in going]
    return {number % tape.slots for mark in marks for number in segments_of(mark) if number < before}


def first_free(tape: Tape, state: State, start: int, going: Sequence[str] = ()) -> int:
    """The first number from `start` whose slot can be written, or 0. The `going` games hold nothing."""
    if tape.archive is None:
        return start
    held, slots = _held(tape, state, start, going), tape.slots
    for number in range(start, start + slots - 2):
        # With no step, the slot before holds the newest segment, which has a copy in the spare.
        at_risk = range(number - (number > start), number + 2)
        if not any(one % slots in held for one in at_risk):
            return number
    return 0


def is_full(store: Store, going: Sequence[str] = ()) -> bool:
    """Whether there is no slot for the log, or none for the segment after it."""
    tape, state = store.tape, store.state
    has_slot = first_free(tape, state, tape.number, going) == tape.number
    return not (has_slot and first_free(tape, state, tape.number + 1, going))


def check_crowding(store: Store) -> None:
    tape = store.tape
    store.is_full = is_full(store)
    held = _held(tape, store.state, tape.number + 1, ()) if tape.archive else ()
    out_of_use = {(slot + step) % tape.slots for slot in held for step in (-1, 0, 1)}
    if len(held) > 1 and len(out_of_use) - 3 >= (tape.slots - 2) * 3 // 4:
        store.report("crowded")
    else:
        store.withdraw("crowded")


def in_the_way(store: Store, game: str) -> list[str]:
    """The games whose matches are deleted, at once or soon, if a new match of this game is to be saved."""
    tape, marks = store.tape, store.state.bookmarks
    going: list[str] = []
    if store.is_full and is_full(store, (game,)):
        largest_first = sorted(
            [(-len(list(segments_of(marks[name]))), name) for name in marks if name != game]
        )
        for _, name in largest_first:
            if is_full(store, going + [game]):
                going.append(name)
    own = marks.get(game)
    if own and own.head and tape.archive:
        ahead = [(number - tape.number) % tape.slots for number in segments_of(own) if number < tape.number]
        if ahead and min(ahead) <= 2 + tape.slots // _SOON:
            going.append(game)
    return going
