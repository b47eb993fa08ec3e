"""The names that the device has met, and the question of who sits in a seat."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from haedal.store.journal import Store
    from haedal.ui.screen import Choice, Screen

ROSTER_SIZE = 10
_MOST_CHOICES = 12


def index_of(name: str, names: Sequence[str]) -> int | None:
    """Capitals make no other person, and those with no name are not one person."""
    for index, known in enumerate(names):
        if name and known.lower() == name.lower():
            return index
    return None


def remember(store: Store, name: str) -> None:
    if name:
        others = [known for known in store.get("roster", ()) if known.lower() != name.lower()]
        store.put("roster", tuple([name] + others)[:ROSTER_SIZE])


def ask(
    screen: Screen, seat: int, own: list[Choice], named: Callable[[str], None], skip: Sequence[str]
) -> None:
    """Offers a new name, the screen's own choices, and as much of the roster as fits."""
    app = screen.app
    choices = [screen.choice("new-name", app.open, "keyboard", named)] + own
    for name in app.store.get("roster", ()):
        if index_of(name, skip) is None and len(choices) < _MOST_CHOICES:
            choices.append(("name:" + name, name, (named, name)))
    app.open("choose", screen.text("players.who", number=seat + 1), choices)
