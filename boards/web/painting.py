"""The panel painter on a canvas, for a board with slow bytecode and memory to spare."""

from __future__ import annotations

from array import array
from struct import pack

from haedal.view.panel_painter import PanelPainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from haedal.view.items import Box, Item

_MOST_ANSWERS = 120


class CanvasPanel:
    """Keeps the strokes for page/panel.js, which may draw them only once the entry is stored.

    A stroke is its box, its scale (0 for a fill), its facing, how many colours and how many bytes of
    columns it has, and then those.
    """

    def __init__(self) -> None:
        self._strokes: list[bytes] = []

    def fill(self, box: Box, colour: int) -> None:
        x, y, width, height = box
        self._strokes.append(pack("<8HI", x, y, width, height, 0, 0, 1, 0, colour))

    def stamp(self, box: Box, columns: bytes, colours: Sequence[int], scale: int, facing: int) -> None:
        x, y, width, height = box
        head = pack("<8H", x, y, width, height, scale, facing, len(colours), len(columns))
        self._strokes += (head, bytes(array("I", colours)), columns)

    def take_strokes(self) -> str:
        strokes, self._strokes = self._strokes, []
        return b"".join(strokes).hex()


class CanvasPainter(PanelPainter):
    def __init__(self, panel: CanvasPanel, assets: str) -> None:
        super().__init__(panel, assets)
        for font in (self.regular, self.bold, self.clear):
            for name in ("find", "columns", "width"):
                setattr(font, name, _remembered(getattr(font, name)))

    def show(self, items: list[Item]) -> None:
        """A canvas does not flicker, so a page that is mostly new starts from black, not item by item."""
        if 2 * len(set(items).intersection(self.items)) < len(self.items):
            self.reset()
        super().show(items)


def _remembered(ask: Callable[[Any], Any]) -> Callable[[Any], Any]:
    answers: dict[Any, Any] = {}

    def recall(question: Any) -> Any:
        if question not in answers:
            if len(answers) == _MOST_ANSWERS:
                answers.clear()
            answers[question] = ask(question)
        return answers[question]

    return recall
