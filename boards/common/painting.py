"""Makes the fastest panel painter that a board has room for. The loader then lets this go."""

from __future__ import annotations

from haedal import FAST_PAINTING
from haedal.view.bus_panel import BusPanel
from haedal.view.panel_painter import PanelPainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boards.common.base import CircuitPythonBoard


def make_panel_painter(board: CircuitPythonBoard) -> PanelPainter:
    if FAST_PAINTING and not board.small_heap:
        from haedal.view.ready_glyphs import keep_glyphs
        from haedal.view.ready_sprites import ReadySprites

        if board.spi_port:
            from boards.common.pio_display import PioDisplay
            from boards.common.queued_painter import QueuedPainter

            board.display = PioDisplay(board.spi_port, board.display.brightness)
            painter: PanelPainter = QueuedPainter(board.display, board.row_order, board.assets)
        else:
            painter = _on_the_bus(board)
        painter.ready = ReadySprites(painter.sprites, board.assets)
        # A set hashes all its items again each time that it grows. This is sized at once, with room to spare.
        painter.table_of = lambda items: dict.fromkeys(items + items[:16])
        keep_glyphs(painter.fonts)
        return painter
    return _on_the_bus(board)


def _on_the_bus(board: CircuitPythonBoard) -> PanelPainter:
    display = board.display
    display.root_group = None
    panel = BusPanel(display.bus.send, board.row_order)
    rest = panel.forget if board.small_heap else None
    if display.rotation:
        from haedal.view.rotated_panel import RotatedPanel

        return PanelPainter(RotatedPanel(panel, display.rotation), board.assets, rest)
    return PanelPainter(panel, board.assets, rest)
