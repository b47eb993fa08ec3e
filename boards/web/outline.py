"""What the page must know of a screen besides its pixels: its words, its controls and who sits where."""

from __future__ import annotations

from haedal.view.items import SPRITE, TEXT, corner, turned
from haedal.view.style import SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from haedal.app import App
    from haedal.view.items import Item


def outline(app: App) -> dict[str, Any]:
    items = app.page.items
    return {
        "screen": app.screen.name,
        "language": app.setting("lang"),
        "words": [word for item in items if item.kind == TEXT for word in _words(item)],
        "pictures": [word for item in items if item.kind == SPRITE for word in _whole(item)],
        "controls": [(control.name, control.box) for control in app.page.controls],
        "seats": _seats(app),
    }


def _whole(item: Item) -> Iterator[tuple[str, int, int]]:
    yield item.content, item.x + item.width // 2, item.y + item.height // 2


def _words(item: Item) -> Iterator[tuple[str, int, int]]:
    """A text, or each of its cells, with its centre."""
    if not item.pitch:
        yield from _whole(item)
        return
    cells = item.content.split("\t")
    long, tall = (item.height, item.width) if item.facing & 1 else (item.width, item.height)
    left, top = corner(item.facing, item.x, item.y, item.width, item.height)
    for index, cell in enumerate(cells):
        if cell:
            along = (2 * index + 1) * long // (2 * len(cells))
            x, y, _, _ = turned(item.facing, left, top, along, tall // 2, 0, 0)
            yield cell, x, y


def _seats(app: App) -> list[tuple[str, int] | None]:
    """The name and the colour on each side of the table. With fewer than four players, some are empty."""
    bottom = app.stack[0]
    names = getattr(bottom, "names", None) or app.names(("",) * 4)
    chair = getattr(bottom, "chair", lambda seat: seat)
    sides: list[tuple[str, int] | None] = [None] * 4
    for seat, name in enumerate(names):
        sides[chair(seat)] = (name, SEAT_COLOURS[seat])
    return sides
