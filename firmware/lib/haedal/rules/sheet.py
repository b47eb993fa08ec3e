"""The score sheet as it stands, read from a match's rows."""

from __future__ import annotations

from haedal.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from haedal.rules.events import Result
    from haedal.rules.game import Row


def points_of(row: Row) -> tuple[int, ...]:
    return row[2:6]


def result_of(row: Row) -> Result:
    """Empty for a struck deal and for a payment."""
    return row[6:]


def corrected(newest_first: Iterable[Row]) -> Iterator[Row]:
    """Yields deals and payments, newest first. An amended deal's place is taken by its latest AMEND row."""
    amendments: dict[int, Row] = {}
    for row in newest_first:
        if row[0] == events.AMEND:
            amendments.setdefault(row[1], row)
        elif row[0] == events.RESULT:
            yield amendments.pop(row[1], row)
        else:
            yield row
