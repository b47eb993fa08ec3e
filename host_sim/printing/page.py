"""What every page is drawn with."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas


class Size(NamedTuple):
    """In points."""

    width: float
    height: float


PAPERS = {"a4": Size(*pagesizes.A4), "letter": Size(*pagesizes.LETTER)}


@contextmanager
def page(canvas: Canvas, size: Size, bookmark: str = "") -> Iterator[None]:
    canvas.setPageSize(size)
    if bookmark:
        key = str(canvas.getPageNumber())
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(bookmark, key)
    yield
    canvas.showPage()


@contextmanager
def centred_page(canvas: Canvas, paper: Size, bookmark: str = "") -> Iterator[None]:
    """A landscape page with its origin in the middle, so that the layout is the same on either paper."""
    with page(canvas, Size(paper.height, paper.width), bookmark):
        canvas.translate(paper.height / 2, paper.width / 2)
        yield


@contextmanager
def placed(canvas: Canvas, x: float, y: float, turn: int = 0) -> Iterator[None]:
    canvas.saveState()
    canvas.translate(x, y)
    canvas.rotate(turn)
    yield
    canvas.restoreState()
