"""The way to the self-test that needs neither touch nor keys: the seat buttons, one to four in turn."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App


def knock(app: App, before: int, seat: int) -> int:
    """Takes how many seats were pressed in turn before this one, and returns how many have been now."""
    if seat != before:
        return 0 if seat else 1
    if seat == 3:
        app.open("self_test")
    return (seat + 1) % 4
