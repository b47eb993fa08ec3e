"""Earlier matches. Loaded only for browsing and export."""

from __future__ import annotations

from haedal.store import segment
from haedal.store.match import Match
from haedal.store.state import Bookmark, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from haedal.store.journal import Store
    from haedal.store.tape import Tape


def _headers(tape: Tape, numbers: range) -> Iterator[tuple[int, int]]:
    """For each of these segments that is there: its number, and the latest match when it began."""
    for number in numbers:
        version, found, match = segment.read_header(tape.load(number))
        if (version, found) == (segment.VERSION, number):
            yield number, match


def match_numbers(store: Store) -> list[int]:
    tape, latest = store.tape, store.state.match_number
    if not latest:
        return []
    for _, cut_short in _headers(tape, range(tape.oldest, tape.number + 1)):
        saved = latest
        if tape.unsaved is not None:  # matches begun since then were never stored
            saved = _state_at_end_of(tape, latest).match_number
        return list(range(cut_short + 1, min(saved + 1, latest))) + [latest]
    return [latest]


def _state_at_end_of(tape: Tape, match: int) -> State:
    for number, earliest in _headers(tape, range(tape.number, tape.oldest - 1, -1)):
        if earliest <= match:
            state = State()
            state.replay(tape.load(number), number, last_match=match)
            if state.match_number == match or not state.flaws:
                return state
    return State()


def open_match(store: Store, number: int) -> Match:
    state = store.state if number == store.state.match_number else _state_at_end_of(store.tape, number)
    mark = state.bookmark
    if mark is None or mark.number != number or (state is not store.state and mark.first < store.tape.oldest):
        raise ValueError(f"match {number} is not stored, or is too damaged to read")
    for address in state.flaws:
        store.report_damage(address)
    match = Match(store, Bookmark(mark.values(mark.names)))
    match.read_only = True
    return match
