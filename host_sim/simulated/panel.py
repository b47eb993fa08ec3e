"""A panel for the panel painter on CPython, where tests compare it with the standard painter."""

import struct
from collections.abc import Sequence
from itertools import product

from PIL import Image

from haedal.hardware import HEIGHT, WIDTH
from haedal.view.ready_sprites import rgb565

Box = tuple[int, int, int, int]

# By the seat that is faced: what stands up a picture whose rows are its columns
_UPRIGHT = (
    Image.Transpose.TRANSPOSE,
    Image.Transpose.FLIP_LEFT_RIGHT,
    Image.Transpose.TRANSVERSE,
    Image.Transpose.FLIP_TOP_BOTTOM,
)


def _shown(colour: int) -> tuple[int, int, int]:
    """As 16 bits show it."""
    return (colour >> 19) * 255 // 31, (colour >> 10 & 63) * 255 // 63, (colour >> 3 & 31) * 255 // 31


def _from_rgb565(columns: bytes, size: tuple[int, int], ground: int) -> Image.Image:
    words = [word or rgb565(ground) for (word,) in struct.iter_unpack(">H", columns)]
    return Image.frombytes(
        "RGB", size, struct.pack(f"<{len(words)}H", *words), "raw", "BGR;16", len(columns) // size[1]
    )


class ImagePanel:
    def __init__(self, size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        self.image = Image.new("RGB", size, "magenta")  # a panel starts with noise
        self.pixels_sent = 0

    def fill(self, box: Box, colour: int, corners: int | None = None) -> None:
        picture = Image.new("RGB", box[2:], _shown(colour))
        if corners is not None:
            for x, y in ((0, 0), (0, 1), (1, 0)):
                for point in product((x, -1 - x), (y, -1 - y)):
                    picture.putpixel(point, _shown(corners))
        self._put(box, picture)

    def stamp(self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int) -> None:
        _, _, width, height = box
        count, rows = (height // scale, width // scale) if facing & 1 else (width // scale, height // scale)
        if len(colours) == 1:
            picture = _from_rgb565(columns, (rows, count), colours[0])
        else:
            packing = "P;1" if len(colours) == 2 else "P;4"
            picture = Image.frombytes(
                "P", (rows, count), bytes(columns), "raw", packing, len(columns) // count
            )
            picture.putpalette([part for colour in colours for part in _shown(colour)])
        upright = picture.transpose(_UPRIGHT[facing]).convert("RGB")
        self._put(box, upright.resize((width, height), Image.Resampling.NEAREST))

    def _put(self, box: Box, picture: Image.Image) -> None:
        x, y, width, height = box
        if not (0 <= x < x + width <= self.image.width and 0 <= y < y + height <= self.image.height):
            raise ValueError(f"{box} is not on the panel")
        self.image.paste(picture, (x, y))
        self.pixels_sent += width * height
