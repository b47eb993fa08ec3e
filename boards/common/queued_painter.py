"""The panel painter on a `PioDisplay`. A fill is a few words there, which go out while text is unpacked."""

from __future__ import annotations

from struct import pack_into

from boards.common.pio_display import REPEAT
from haedal.view.bus_panel import SET_COLUMNS, SET_ROWS, WRITE, WRITE_ON, BusPanel
from haedal.view.panel_painter import PanelPainter
from haedal.view.ready_sprites import rgb565

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boards.common.pio_display import PioDisplay
    from haedal.view.items import Box

# Headers. Those for pixels lack their count: 16 is added for each.
_COLUMNS = SET_COLUMNS << 24 | 31
_ROWS = SET_ROWS << 24 | 31
_RUN = (WRITE << 24 | REPEAT) - 1
_RUN_ON = (WRITE_ON << 24 | REPEAT) - 1
_PACKET = "I2H"  # a header and a word: a span of the window, or a colour twice
_PACKET_BYTES = 8
_WINDOW = ">" + 2 * _PACKET
_PLAIN_FILL = ">" + 3 * _PACKET
_ROUNDED_FILL = ">" + 13 * _PACKET


class QueuedPanel(BusPanel):
    """Unpacks pictures as any `BusPanel` does."""

    def __init__(self, display: PioDisplay, row_order: int) -> None:
        super().__init__(display.send, row_order)
        self._display = display
        self._words = self._words.cast("B")

    def _window(self, x: int, y: int, width: int, height: int) -> None:
        at = self._display.reserve(2 * _PACKET_BYTES)
        pack_into(_WINDOW, self._display.queue, at, _COLUMNS, x, x + width - 1, _ROWS, y, y + height - 1)
        self._command = WRITE

    def _put(self, first: int, count: int) -> None:
        self._send(self._command, self._words[2 * first : 2 * (first + count)])
        self._command = WRITE_ON

    def fill(self, box: Box, colour: int, corners: int | None = None) -> None:
        x, y, width, height = box
        if self._swapped:
            x, y, width, height = y, x, height, width
        display, ink = self._display, rgb565(colour)
        at = display.reserve((3 if corners is None else 13) * _PACKET_BYTES)
        # fmt: off
        if corners is None:
            pack_into(
                _PLAIN_FILL, display.queue, at, _COLUMNS, x, x + width - 1, _ROWS, y, y + height - 1,
                _RUN + 16 * width * height, ink, ink,
            )
        else:
            edge, first, second = rgb565(corners), _RUN_ON + 16 * (width - 4), _RUN_ON + 16 * (width - 2)
            pack_into(
                _ROUNDED_FILL, display.queue, at, _COLUMNS, x, x + width - 1, _ROWS, y, y + height - 1,
                _RUN + 16 * 2, edge, edge, first, ink, ink,
                _RUN_ON + 16 * 3, edge, edge, second, ink, ink,
                _RUN_ON + 16, edge, edge, _RUN_ON + 16 * width * (height - 4), ink, ink,
                _RUN_ON + 16, edge, edge, second, ink, ink,
                _RUN_ON + 16 * 3, edge, edge, first, ink, ink,
                _RUN_ON + 16 * 2, edge, edge,
            )
        # fmt: on
        display.flush()


class QueuedPainter(PanelPainter):
    """It is busy until the last pixel has left."""

    def __init__(self, display: PioDisplay, row_order: int, assets: str) -> None:
        self._display, self._is_sending = display, False
        super().__init__(QueuedPanel(display, row_order), assets)

    @property
    def busy(self) -> bool:
        return self._is_sending or bool(self._to_wipe or self._to_draw)

    def paint(self) -> None:
        """A part takes half as long here, so the glass is polled as often with two."""
        super().paint()
        super().paint()
        self._is_sending = not self._display.finish()
