"""The device's own fonts and sprites, as pygame surfaces."""

from functools import lru_cache

import pygame

from haedal.view.font import DESCENT, Font
from haedal.view.sprites import Sprites
from host_sim import paths

LINE_HEIGHT = 11 + DESCENT


def rgb(colour: int, light: float = 1) -> pygame.Color:
    """A colour made darker (below 1) or paler (above 1)."""
    base = pygame.Color(colour << 8 | 0xFF)
    return base.lerp("black", 1 - light) if light <= 1 else base.lerp("white", light - 1)


class Stamps:
    def __init__(self) -> None:
        regular = Font(str(paths.ASSETS / "regular.bin"))
        self._fonts = (regular, Font(str(paths.ASSETS / "bold.bin"), regular))
        self._sprites = Sprites(str(paths.ASSETS / "sprites.bin"))
        self.text = lru_cache(256)(self._text)
        self.sprite = lru_cache(None)(self._sprite)

    def width(self, text: str) -> int:
        return self._fonts[0].width(text)

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks at spaces, and inside a word only if it would not fit on a line of its own."""
        lines: list[str] = []
        for joined in filter(None, text.split(" ")):
            word = joined.replace("\u00a0", " ")
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            lines.append("")
            for letter in word:
                if self.width(lines[-1] + letter) > width:
                    lines.append("")
                lines[-1] += letter
        return lines

    def _text(self, text: str, colour: int, bold: bool = False) -> pygame.Surface:
        columns = self._fonts[bold].columns(text)
        surface = pygame.Surface((len(columns) // 2, LINE_HEIGHT), pygame.SRCALPHA)
        ink = rgb(colour)
        for x in range(surface.width):
            column = columns[2 * x] << 8 | columns[2 * x + 1]
            for y in range(LINE_HEIGHT):
                if column << y & 0x8000:
                    surface.set_at((x, y), ink)
        return surface

    def _sprite(self, name: str) -> pygame.Surface:
        surface = pygame.Surface(self._sprites.size(name), pygame.SRCALPHA)
        inks = [rgb(colour) for colour in self._sprites.colours]
        for at, pair in enumerate(self._sprites.columns(name)):
            x, half_y = divmod(at, (surface.height + 1) // 2)
            for y, index in enumerate(divmod(pair, 16), 2 * half_y):
                if index:
                    surface.set_at((x, y), inks[index])
        return surface
