"""The panel painter: sends each changed item straight to the display, and keeps no picture of it."""

from __future__ import annotations

from haedal import FAST_PAINTING
from haedal.view.items import FILL, SPRITE, TEXT, corner, rectangles, turned
from haedal.view.painter import Painter
from haedal.view.style import BLACK, COLOURS, SCALES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Sequence
    from typing import Protocol

    from haedal.view.items import Box, Item
    from haedal.view.ready_sprites import ReadySprites

    Edges = tuple[int, int, int, int]  # left, top, right, bottom

    class Panel(Protocol):
        """What a board supplies. Colours are 0xRRGGBB, and a box lies wholly on the display."""

        def fill(self, box: Box, colour: int, corners: int | None = None) -> None:
            """With `corners`, the three pixels at each corner get that colour. Such a box is over 4 by 4."""

        def stamp(self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int) -> None:
            """Covers the box with a picture that reads upright from a seat.

            Its columns run from that seat's left, each from the top. With two colours a column is two bytes,
            the top pixel in the highest bit. With more, a pixel is a nibble and a column is whole bytes.
            With one, which needs the painter's `ready`, a pixel is RGB565, and black stands for that colour.
            """


_PART = 16  # between two polls of the touch glass: so many wipes, or half as many items
_MIXED = -1  # as a ground: there is more than one colour under the item
_WORTH_SPARING = 1200  # pixels. Wiping around fewer takes longer than wiping through them


def _touching(edges: Edges, others: list[Edges], at: int) -> int:
    """The place of the last of the others before `at` that shares a pixel with it, or -1."""
    left, top, right, bottom = edges
    while at:
        at -= 1
        begin, start, finish, end = others[at]
        if start < bottom and top < end and begin < right and left < finish:
            return at
    return -1


def _holds(item: Item, edges: Edges) -> bool:
    """Whether the item is a fill that lies under every pixel there."""
    if item[0] != FILL:
        return False
    _, x, y, width, height, _, _, size, _, _ = item
    left, top, right, bottom = edges
    across, down = min(left - x, x + width - right), min(top - y, y + height - bottom)
    return across >= 0 <= down and across + down >= size


class PanelPainter(Painter):
    """Paints a page through a board's `Panel`, a little at each call.

    What is gone is wiped with the colour under it, except where a new fill is about to cover it.
    """

    table_of: Callable[[list[Item]], Container[Item]] = set  # the smallest, though not the fastest
    if FAST_PAINTING:
        ready: ReadySprites | None = None  # for a panel that can take them

    def __init__(self, panel: Panel, assets: str, rest: Callable[[], None] | None = None) -> None:
        """`rest` is called when a page is finished."""
        super().__init__(assets)
        self.output, self._rest = panel, rest
        self.reset()

    def reset(self) -> None:
        self.items = []
        self._to_wipe: list[tuple[Edges, int, int]] = []  # with its colour, and the covers yet to cut out
        self._covers: list[Edges] = []
        self._to_draw: list[tuple[Item, int]] = []  # each with the colour under it, the topmost first
        self.output.fill((0, 0) + self.size, COLOURS[BLACK])

    def show(self, items: list[Item]) -> None:
        shown, unfinished = self.table_of(self.items), [item for item, _ in self._to_draw]
        # Those that stay must be in the same order as before, or one might now lie over another.
        common = [item for item in items if item in shown and item not in unfinished] + [None]
        stale, below, kept = [edges for edges, _, _ in self._to_wipe], None, 0
        for item in self.items:
            if item == common[kept]:
                kept += 1
                continue
            _, x, y, width, height, _, _, _, _, _ = item
            edges = (x, y, x + width, y + height)
            if not (below and _holds(below, edges)):
                stale.append(edges)
                below = item
        common[kept], seen = None, 0
        grounds = [BLACK] * len(stale)
        under: list[Edges] = []
        redrawn: list[Edges] = []
        to_draw, covers, below = [], [], None
        for item in items:
            kind, x, y, width, height, _, colour, _, _, pitch = item
            edges = (x, y, x + width, y + height)
            stays = item is common[seen]
            seen += stays
            if stays and not (below and _holds(below, edges)):  # what lies on an untouched fill is untouched
                stays, at, below = _touching(edges, redrawn, len(redrawn)) < 0, len(stale), item
                while stays and (at := _touching(edges, stale, at)) >= 0:
                    below = None
                    if stays := _holds(item, stale[at]):
                        grounds[at] = colour
            if not stays:
                at, below = _touching(edges, under, len(under)), None
                ground = BLACK if at < 0 else items[at].colour if _holds(items[at], edges) else _MIXED
                to_draw.append((item, ground))
                redrawn.append(edges)
                is_solid = ground != _MIXED and (kind != TEXT or not pitch)
                is_worth_it = width * height > _WORTH_SPARING if kind == FILL else kept > 0 and edges in stale
                if is_solid and is_worth_it and self._is_shown((x, y, width, height)):
                    covers.append(edges)
            under.append(edges)
        to_draw.reverse()
        self.items, self._to_draw, self._covers = items, to_draw, covers
        self._to_wipe = [(edges, ground, len(covers)) for edges, ground in zip(stale, grounds)]

    @property
    def busy(self) -> bool:
        return bool(self._to_wipe or self._to_draw)

    def paint(self) -> None:
        to_wipe, to_draw, left = self._to_wipe, self._to_draw, _PART
        while left and to_wipe:
            edges, colour, at = to_wipe.pop()
            self._wipe(edges, colour, at)
            left -= 1 if len(to_draw) > 1 else 4  # under a bare page, no cover cuts a wipe short
        while left > 0 and to_draw:
            item, ground = to_draw.pop()
            self._draw(item, ground)
            left -= 2
        if self._rest and not self.busy:
            self._covers = []
            self._rest()

    def add(self, item: Item) -> None:
        self._draw(item, _MIXED)
        self.items = self.items + [item]
        if self.busy:
            self._to_draw.insert(0, (item, _MIXED))

    def _wipe(self, edges: Edges, colour: int, at: int) -> None:
        left, top, right, bottom = edges
        while (at := _touching(edges, self._covers, at)) >= 0:
            begin, start, finish, end = self._covers[at]
            start, end = max(top, start), min(bottom, end)
            shared = (min(right, finish) - max(left, begin)) * (end - start)
            if shared > _WORTH_SPARING or shared == (right - left) * (bottom - top):
                spare = self._wipe_later
                spare(left, top, right, start, colour, at)
                spare(left, end, right, bottom, colour, at)
                spare(left, start, begin, end, colour, at)
                spare(finish, start, right, end, colour, at)
                return
        self.fill((left, top, right - left, bottom - top), COLOURS[colour])

    def _wipe_later(self, left: int, top: int, right: int, bottom: int, colour: int, at: int) -> None:
        if left < right and top < bottom:
            self._to_wipe.append(((left, top, right, bottom), colour, at))

    def _is_shown(self, box: Box) -> bool:
        x, y, width, height = box
        right, bottom = self.size
        return 0 <= x <= right - width and 0 <= y <= bottom - height

    def fill(self, box: Box, colour: int) -> None:
        """As much of a box as lies on the display."""
        x, y, width, height = box
        if not self._is_shown(box):
            right, bottom = self.size
            width, height = min(right, x + width) - max(0, x), min(bottom, y + height) - max(0, y)
            box = (max(0, x), max(0, y), width, height)
        if width > 0 and height > 0:
            self.output.fill(box, colour)

    def _draw(self, item: Item, ground: int) -> None:
        kind, x, y, width, height, content, colour, size, facing, pitch = item
        box = (x, y, width, height)
        if kind == FILL:
            if size and ground != _MIXED and self._is_shown(box):
                self.output.fill(box, COLOURS[colour], COLOURS[ground])
            else:
                for box in rectangles(item):
                    self.fill(box, COLOURS[colour])
            return
        colours: Sequence[int] = (COLOURS[ground], COLOURS[colour])
        if kind == TEXT and not pitch:
            self._stamp(box, self.fonts[size].columns(content), colours, SCALES[size], facing, ground)
            return
        x, y = corner(facing, x, y, width, height)
        tall = width if facing & 1 else height
        if FAST_PAINTING and kind == SPRITE and self.ready and ground != _MIXED and self._is_shown(box):
            for columns, along, width in self.ready.bands(content, pitch):
                box = turned(facing, x, y, along * size, 0, width * size, tall)
                self.output.stamp(box, columns, colours[:1], size, facing)
            return
        if kind == TEXT:
            scale = SCALES[size]
            for text, along in self.texts(item):
                columns = self.fonts[size].columns(text)
                box = turned(facing, x, y, along, 0, len(columns) // 2 * scale, tall)
                self._stamp(box, columns, colours, scale, facing, ground)
        else:
            for columns, width, _, palette, along in self.pictures(item):
                colours = (COLOURS[ground],) + tuple(palette[1:])
                width *= size
                for copy in range(pitch):
                    box = turned(facing, x, y, along + copy * width, 0, width, tall)
                    self._stamp(box, columns, colours, size, facing, ground)

    def _stamp(
        self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int, ground: int
    ) -> None:
        if ground != _MIXED and self._is_shown(box):
            self.output.stamp(box, columns, colours, scale, facing)
        else:
            from haedal.view.overprint import overprint

            overprint(self.fill, box, columns, colours, scale, facing)
