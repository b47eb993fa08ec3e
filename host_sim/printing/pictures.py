"""The device's pixel art, made fit for white paper."""

from functools import cache

from PIL import Image, ImageFilter, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from host_sim.assets.sprites import ART, read_grids, read_palette

_IVORY = "w"
_DOTS = 12  # to a pixel of the art, so that a viewer which smooths pictures leaves the edges sharp
_RIM = 3  # the outline is a pixel divided by this


@cache
def _sprites() -> dict[str, Image.Image]:
    palette = read_palette(ART) | {_IVORY: b"\xff\xff\xff"}  # bare paper takes no ink
    sprites = {}
    for name, grid in read_grids(ART).items():
        sprite = Image.frombytes("P", (len(grid[0]), len(grid)), b"".join(map(bytes, grid)))
        sprite.putpalette(b"".join(palette.values()))
        sprite.info["transparency"] = 0
        sprites[name] = sprite.convert("RGBA")
    return sprites


@cache
def _picture(name: str, outlined: bool) -> ImageReader:
    """The art was drawn for a black screen: on paper, a ghost needs an outline."""
    sprite = ImageOps.expand(ImageOps.scale(_sprites()[name], _RIM, Image.Resampling.NEAREST), 1)
    paper = Image.new("RGB", sprite.size, "white")
    if outlined:
        paper.paste("black", mask=sprite.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    paper.paste(sprite, mask=sprite)
    return ImageReader(ImageOps.scale(paper, _DOTS // _RIM, Image.Resampling.NEAREST))


def draw_sprite(canvas: Canvas, name: str, x: float, y: float, height: float, outlined: bool = True) -> None:
    """Draws it with its centre at x, y."""
    picture = _picture(name, outlined)
    across, down = picture.getSize()
    width = height * across / down
    canvas.drawImage(picture, x - width / 2, y - height / 2, width, height)
