"""Brings the display from what it shows to a page's items, a short part at a time.

A pixel under a picture or a label takes four times as long as bare black, so only what changed is touched,
and the old is wiped before the new is drawn.
"""

from __future__ import annotations

from displayio import Group, Palette
from vectorio import Rectangle

from haedal.view.font import Font
from haedal.view.label import Label
from haedal.view.page import FILL, FRAME, SPRITE, TEXT, Page
from haedal.view.sprites import Sprites
from haedal.view.strip import refill, strip
from haedal.view.style import GOLD, INK, PALETTE, SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.view.page import Item

LABELS = 32
_COLOURS = PALETTE + SEAT_COLOURS
# Touch is polled after each part of about this many pixels (20 ms), so that no tap is missed.
_PART_PIXELS = 3600


def _palette(colours: Sequence[int]) -> Palette:
    palette = Palette(len(colours))
    for index, colour in enumerate(colours):
        palette[index] = colour
    palette.make_transparent(0)
    return palette


class Painter:
    def __init__(self, display: Any, assets: str) -> None:
        self._display = display
        self.regular = Font(assets + "/regular.bin")
        self.bold = Font(assets + "/bold.bin", self.regular)
        self._sprites = Sprites(assets + "/sprites.bin")
        self._sprite_palette = _palette(self._sprites.colours)
        self._shape_palette = _palette(_COLOURS)
        self._inks = [_palette((0, colour)) for colour in _COLOURS]
        self.reset()

    def reset(self) -> None:
        """Starts from a black display, holding nothing but the pool of labels."""
        self._shown: dict[Item, Any] = {}  # what holds each item: a label, a group, or rectangles
        self._to_wipe: dict[Item, Any] = {}
        self._to_draw: list[Item] = []
        self._display.root_group = self._layers = Group()
        # A free label is off the display: displayio visits every layer for each 256 pixels.
        self._free_labels = [Label() for _ in range(LABELS)]

    def new_page(self) -> Page:
        return Page(self.regular, self.bold, self._sprites)

    def show(self, items: list[Item]) -> None:
        """Sets what `paint` works toward."""
        old, self._shown, self._to_draw = self._shown, {}, []
        if self._to_wipe:
            old.update(self._to_wipe)
        for item in reversed(items):
            holder = old.pop(item, None)
            if holder is None:
                self._to_draw.append(item)
            else:
                self._shown[item] = holder
        self._to_wipe = old

    @property
    def busy(self) -> bool:
        return bool(self._to_wipe or self._to_draw)

    def paint(self) -> None:
        """One part."""
        if self._to_wipe:
            self._wipe_some()
            return
        pixels, waiting = 0, self._to_draw
        while waiting and (not pixels or pixels + _area(waiting[-1]) <= _PART_PIXELS):
            item = waiting.pop()
            if item not in self._shown:
                self._shown[item] = self._draw(item)
                pixels += _area(item)
        self._display.refresh()

    def _wipe_some(self) -> None:
        pixels = 0
        while self._to_wipe and pixels < _PART_PIXELS:
            item, holder = self._to_wipe.popitem()
            if item[0] in (TEXT, SPRITE) and self._reuse(item, holder):
                pixels += _area(item)
            else:
                self._wipe(item[0], holder)
                pixels += _area(item) // 4
        if not self._to_wipe:
            self._to_wipe = {}  # an empty dictionary keeps its table

    def finish(self) -> None:
        while self.busy:
            self.paint()

    def blink(self, x: int, y: int, width: int) -> None:
        """A gold bar, at once, that the next `show` takes away."""
        item = (FILL, x, y, width, 3, None, GOLD, 0, 0, 0)
        if item not in self._shown and item not in self._to_wipe:
            self._shown[item] = self._draw(item)
            self._display.refresh()

    def _reuse(self, old: Item, holder: Any) -> bool:
        """Text in a new colour, or a picture in place of another, needs no wiping first."""
        for item in self._to_draw:
            if item[1] != old[1] or item[:5] != old[:5] or item[7:] != old[7:] or item in self._shown:
                continue
            if item[0] == SPRITE and item[9] == 1:
                refill(holder[0], self._sprites.source(item[5]), 4)
            elif item[0] == TEXT and item[5] == old[5]:
                holder.ink(self._inks[item[6]])
            else:
                continue
            self._shown[item] = holder
            self._display.refresh()
            return True
        return False

    def _wipe(self, kind: int, holder: Any) -> None:
        for layer in holder if kind in (FILL, FRAME) else (holder,):
            # displayio repaints one box around all that left a group since its last refresh.
            self._layers.remove(layer)
            self._display.refresh()
        if kind == TEXT:
            holder.text = ""
            self._free_labels.append(holder)

    def _draw(self, item: Item) -> Any:
        kind, x, y, width, height, content, colour, scale, facing, pitch = item
        if kind == FILL:
            return (self._rectangle(x, y, width, height, colour),)
        if kind == FRAME:
            # The sides stop short of each other, which rounds the corners.
            long, tall = width - 2 * scale, height - 2 * scale
            return (
                self._rectangle(x + scale, y, long, scale, colour),
                self._rectangle(x + scale, y + height - scale, long, scale, colour),
                self._rectangle(x, y + scale, scale, tall, colour),
                self._rectangle(x + width - scale, y + scale, scale, tall, colour),
            )
        holder: Any = self._free_labels.pop() if kind == TEXT else Group()
        holder.x, holder.y, holder.scale = x, y, scale or 1
        if kind == TEXT:
            holder.style = (self.bold if scale else self.regular, self._inks[colour], facing, pitch)
            holder.text = content
        elif kind == SPRITE:
            width, height = self._sprites.size(content)
            source = self._sprites.source(content)
            holder.append(strip(source, width, height, 4, self._sprite_palette, facing, pitch))
        else:
            from haedal.view.chart import chart

            holder.append(chart(content, width // scale, self._shape_palette))
        self._layers.append(holder)
        return holder

    def _rectangle(self, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        shape = Rectangle(pixel_shader=self._shape_palette, x=x, y=y, width=width, height=height)
        shape.color_index = colour
        # The focus's frame and the lines on a card lie over any other shape, whichever came first.
        self._layers.insert(len(self._layers) if colour in (GOLD, INK) else 0, shape)
        return shape


def _area(item: Item) -> int:
    return 4 * (item[3] + item[4]) if item[0] == FRAME else item[3] * item[4]
