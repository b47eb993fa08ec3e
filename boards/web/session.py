"""All that the page asks of the firmware. Only numbers and text cross: JSON, and bytes as hexadecimal digits.

Any other object would stay in the heap until the browser's own collector came round to it.
"""

from __future__ import annotations

import gc
import json

from boards.web.device import WebBoard
from boards.web.fingers import Fingers
from boards.web.flash import Flash
from boards.web.outline import outline
from boards.web.preload import preload
from haedal import startup
from haedal.app import App
from haedal.hardware import PLAYERS, UPRIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from haedal.view.page import Page

# This port cannot collect while Python runs, and grows its heap instead. With a threshold it notes in good
# time that a collection is due, and makes it as the page next calls.
_COLLECT_AFTER_BYTES = 3 << 20
_BETWEEN_MODULES_MS = 20


class Session:
    def __init__(
        self, blocks: str, random_byte: Callable[[], int], today: Callable[[], str], lies_flat: bool
    ) -> None:
        gc.threshold(_COLLECT_AFTER_BYTES)  # type: ignore[attr-defined]
        self.flash = Flash(json.loads(blocks))
        self.board = WebBoard(self.flash, random_byte, today)
        self.board.view = PLAYERS if lies_flat else UPRIGHT
        self._fingers = Fingers(self.board)
        self._app: App | None = None
        self._outlined: Page | None = None
        self._saving = True
        self._preloading: Iterator[bool] | None = preload()

    @property
    def app(self) -> App:
        self._app = self._app or App(self.board)
        return self._app

    def key(self, name: str, down: bool, at: int) -> None:
        self._fingers.key(self.app, name, down, at)

    def touch(self, x: int, y: int, at: int) -> None:
        self._fingers.touch(self.app, x, y, at)

    def lift(self) -> None:
        self._fingers.lift()

    def set_saving(self, works: bool) -> None:
        """The flash in memory stays whole either way, so a backup holds all that the browser would not."""
        self._saving = works
        if works and self.app.store.tape.unsaved is None:
            self.app.store.withdraw("cannot-save")

    def is_playing(self) -> bool:
        match = self.app.store.match
        return bool(match and not match.game.over)

    def run(self, now: int) -> str:
        """Lets the firmware do all that it has to. Returns a Frame: see page/firmware.js."""
        board = self.board
        board.now = now
        rest = self._settle()
        app = self.app
        strokes = board.panel.take_strokes()
        if self._preloading and not (strokes or board.hertz or next(self._preloading, False)):
            self._preloading = None
        frame = {
            "rest": min(rest, _BETWEEN_MODULES_MS) if self._preloading else rest,
            "hertz": board.hertz,
            "brightness": board.brightness,
            "blocks": self.flash.take_changes(),
            "strokes": strokes,
            "outline": None if app.page is self._outlined or app.frame else outline(app),
        }
        if frame["outline"]:
            self._outlined = app.page
        return json.dumps(frame)

    def start_afresh(self) -> None:
        self._app = None

    def _settle(self) -> int:
        """After a fault it starts again, as `haedal.main` does on a board."""
        while True:
            try:
                app = self.app
                app.controls.mirror = 0  # a backup may come from a device whose glass is mirrored
                if not self._saving:
                    app.store.report("cannot-save")
                rest = app.step()
                if rest and not self.board.touches:
                    app.painter.finish()
                    return rest
            except Exception as error:
                was_used = bool(self._app and self._app.inputs)
                self.start_afresh()
                if not startup.keep_fault(self.board, error, was_used):
                    raise
