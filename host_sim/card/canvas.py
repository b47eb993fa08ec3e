"""Draws the device's fonts and sprites with Pillow. Places are in the art's pixels, which are enlarged."""

import unicodedata
from contextlib import closing, suppress
from functools import cache

from PIL import Image, ImageDraw, ImageOps

from haedal.view import style
from haedal.view.font import Font
from haedal.view.sprites import Sprites
from host_sim import paths

Colour = tuple[int, int, int]

ZOOM = 3
_COLUMN = 16  # a glyph's column has this many pixels
_MORE = "…"


def rgb(colour: int) -> Colour:
    red, green, blue = colour.to_bytes(3, "big")
    return red, green, blue


@cache
def fonts() -> tuple[Font, Font]:
    """The small face and the clear one."""
    regular = Font(str(paths.ASSETS / "regular.bin"))
    return regular, Font(str(paths.ASSETS / "clear.bin"), regular)


def drawable(text: str) -> str:
    """A letter that the font lacks loses its accents. One that it still lacks is a question mark."""
    _, font = fonts()

    def stand_in(letter: str) -> str:
        bare = "".join(one for one in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(one))
        return bare if all(font.find(ord(one)) is not None for one in bare) else "?"

    return "".join(letter if font.find(ord(letter)) is not None else stand_in(letter) for letter in text)


def shortened(text: str, font: Font, room: int) -> str:
    text = drawable(text)
    if font.width(text) <= room:
        return text
    while text and font.width(text + _MORE) > room:
        text = text[:-1]
    return text.rstrip() + _MORE


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width * ZOOM, height * ZOOM))
        self._pen = ImageDraw.Draw(self.image)

    def text(
        self,
        text: str,
        font: Font,
        x: float,
        middle: float,
        colour: Colour,
        align: int = style.LEFT,
        zoom: int = ZOOM,
    ) -> None:
        """`middle` is the height of the capitals' middle."""
        columns = font.columns(text)
        if not columns:
            return
        mask = Image.frombytes("1", (_COLUMN, len(columns) // 2), columns).transpose(
            Image.Transpose.TRANSPOSE
        )
        mask = ImageOps.scale(mask, zoom, Image.Resampling.NEAREST)
        left = x * ZOOM - {style.LEFT: 0, style.CENTRE: mask.width / 2, style.RIGHT: mask.width}[align]
        self.image.paste(colour, (round(left), round(middle * ZOOM - font.height * zoom / 2)), mask)

    def sprite(self, name: str, centre: float, middle: float) -> None:
        """Draws nothing for a name that the art lacks."""
        with closing(Sprites(str(paths.ASSETS / "sprites.bin"))) as sprites, suppress(KeyError):
            width, height = sprites.size(name)
            art = Image.frombytes("P", (height, width), sprites.columns(name), "raw", "P;4")
            art.putpalette([part for colour in sprites.colours for part in rgb(colour)])
            art.info["transparency"] = 0
            art = art.convert("RGBA").transpose(Image.Transpose.TRANSPOSE)
            art = ImageOps.scale(art, ZOOM, Image.Resampling.NEAREST)
            corner = round(centre * ZOOM - art.width / 2), round(middle * ZOOM - art.height / 2)
            self.image.paste(art, corner, art)

    def line(self, points: list[tuple[float, float]], colour: Colour, thickness: float = 1) -> None:
        self._pen.line([(x * ZOOM, y * ZOOM) for x, y in points], colour, round(thickness * ZOOM), "curve")

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._pen.circle((x * ZOOM, y * ZOOM), radius * ZOOM, colour)
