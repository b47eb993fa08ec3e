"""What both painters share. A painter brings the display to a list of items, a short part at a time."""

from __future__ import annotations

from haedal.hardware import HEIGHT, WIDTH
from haedal.view.font import Font
from haedal.view.items import FILL, SPRITE, Item
from haedal.view.page import Page
from haedal.view.sprites import Sprites
from haedal.view.style import DIM, SCALES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


class Painter:
    """Later items lie over earlier ones, on black."""

    def __init__(self, assets: str) -> None:
        self.size = (WIDTH, HEIGHT)  # of the display
        regular = Font(assets + "/regular.bin")
        bold, clear = Font(assets + "/bold.bin", regular), Font(assets + "/clear.bin", regular)
        self.fonts = (regular, bold, bold, bold, bold, clear, Font(assets + "/narrow.bin", clear))  # by size
        self.sprites = Sprites(assets + "/sprites.bin")
        self.items: list[Item] = []

    def new_page(self) -> Page:
        return Page(self.fonts, self.sprites, self.size)

    def reset(self) -> None:
        """Starts from a black display, holding nothing."""
        raise NotImplementedError

    def show(self, items: list[Item]) -> None:
        """Sets what `paint` works toward."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        raise NotImplementedError

    def paint(self) -> None:
        """One part: touch is polled between parts, so that no tap is missed."""
        raise NotImplementedError

    def blink(self, x: int, y: int, width: int, height: int) -> None:
        """A grey bar, at once, that the next `show` takes away."""
        self.add(Item(FILL, x, y, width, height, None, DIM, 0, 0, 0))

    def add(self, item: Item) -> None:
        """Paints an item over all the others, at once."""
        raise NotImplementedError

    def finish(self) -> None:
        while self.busy:
            self.paint()

    def texts(self, item: Item) -> Iterator[tuple[str, int]]:
        """A text item's one text or its cells, each with its distance from the item's start."""
        pitch, font = item.pitch, self.fonts[item.size]
        for index, cell in enumerate(item.content.split("\t") if pitch else (item.content,)):
            if cell:
                yield cell, pitch and (index * pitch + (pitch - font.width(cell)) // 2) * SCALES[item.size]

    def pictures(self, item: Item) -> Iterator[tuple[bytes, int, int, Sequence[int], int]]:
        """A sprite, or each band of a chart: columns, unscaled size, colours, and how far along it is."""
        if item.kind == SPRITE:
            width, height = self.sprites.size(item.content)
            yield self.sprites.columns(item.content), width, height, self.sprites.colours, 0
            return
        from haedal.view import chart

        yield from chart.bands(item)
