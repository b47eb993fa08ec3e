"""Runs the app for ever."""

from __future__ import annotations

from haedal.app import App
from haedal.navigator import unload_everything

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.hardware import Board

_POLL_MS = 2


def _free_constructors(*objects: object) -> None:
    """Each is the only one of its kind, and a restart loads everything afresh. It is worth 3 KB."""
    for one in objects:
        for kind in (type(one),) + type(one).__bases__:
            if kind is not object and "__init__" in kind.__dict__:
                delattr(kind, "__init__")


def run(board: Board) -> None:
    app = None
    try:
        board.keep_alive()
        app = App(board)
        chores = None
        if board.small_heap:
            painter = app.painter
            _free_constructors(app, app.controls, app.sound, app.text, board)
            _free_constructors(
                painter, painter.sprites, painter.fonts[0], getattr(painter, "output", painter)
            )
        else:
            from haedal.roomy import Chores

            chores = Chores(app)
        while True:
            spare_ms = app.step()
            if spare_ms and not (chores and chores.do_one(spare_ms)):
                board.sleep(_POLL_MS)
    except Exception as error:
        was_used = app is not None and app.inputs > 0
        app = chores = board.display.root_group = None
        unload_everything()
        from haedal.startup import keep_fault

        if not keep_fault(board, error, was_used):
            raise
    board.restart()
