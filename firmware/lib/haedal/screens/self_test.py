"""For a fresh build: every button, the touch glass and its orientation, sound and storage."""

from __future__ import annotations

import errno

from haedal import sound
from haedal.controls import TAP
from haedal.hardware import HEIGHT, SEAT_KEYS, WIDTH
from haedal.screens.base import Screen
from haedal.ui.widgets import places
from haedal.view.page import GAP
from haedal.view.style import BOLD, CLEAR, GOLD, GREY, LEFT, PERSON, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.view.page import Page

_TARGET = (30, 62)  # off both axes, so that a tap on it tells every way that the glass can lie
_NEAR = 28
_GOOD = PERSON + 2


class SelfTest(Screen):
    """Marks each part of the board as it is seen to work."""

    is_held = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pressed: list[str] = []
        self._point: tuple[int, int] | None = None
        self._touch = "test.touch" if app.board.has_touch else "test.no-touch"
        self._suspected = 0  # the mirroring that the last tap suggested
        self._storage = self._try_storage()

    def _try_storage(self) -> str:
        """The store reads back whatever it writes to the log. The archive is opened, and left as it is."""
        store = self.app.store
        store.put("test", ((store.get("test", (0,))[0] + 1) % 100,))
        if not store.tape.archive:
            return "test.no-archive"
        try:
            store.tape.archive.write(0, b"")
        except OSError as error:
            return "test.in-pieces" if error.errno == errno.EPERM else "test.locked"
        return "test.no-storage" if "cannot-save" in store.problems else "test.storage"

    @property
    def untested(self) -> list[str]:
        return [key for key in self.app.board.keys if key not in self._pressed]

    def draw(self, page: Page) -> None:
        text, keys, waiting = self.text, self.app.board.keys, self.untested
        self.title(page, text("do.self-test"))
        self.row(page, [self.choice("tune", self._play), self.back_choice()])
        page.write(text(self._storage), page.take(-34), _GOOD if self._storage == "test.storage" else RED)
        x, y = _TARGET
        if self.app.board.has_touch:
            page.surface((x - 12, y - 12, 24, 24), RED)
        _, top, _, height = page.take(66)
        colour = _GOOD if self._touch == "test.touch-good" else WHITE
        page.write(text(self._touch), (2 * x, top, page.width - 2 * x - GAP, height), colour, CLEAR, LEFT)
        page.flow(text("test.press" if waiting else "test.keys-good"), WHITE if waiting else _GOOD)
        for key, box in zip(keys, places(page.room, len(keys), 3 if page.is_narrow else 4, 16)):
            mark, colour = ("○ ", GREY) if key in waiting else ("● ", _GOOD)
            page.write(mark + text("key." + key), box, colour, BOLD)
        if self._point:
            x, y = self._point
            page.fill(max(0, x - 2), max(0, y - 2), 5, 5, GOLD)

    def _keep_mirror(self) -> None:
        self.app.set_setting("mirror", self.app.controls.mirror)

    def back(self) -> None:
        """With touch alone a wrong mirroring would lock the table out, so only Back stores one there."""
        self._keep_mirror()
        super().back()

    def _play(self) -> None:
        speaker = self.app.sound
        enabled, speaker.enabled = speaker.enabled, True
        speaker.play(sound.FANFARE)
        speaker.enabled = enabled

    def overhear(self, key: str) -> bool:
        """A key's first press only tests it."""
        if key == TAP:
            return self._tapped(*self.app.controls.point)
        first = key not in self._pressed
        if first:
            self._pressed.append(key)
        if key in SEAT_KEYS:
            self.seat_tone(SEAT_KEYS.index(key))
        elif first:
            self.app.respond(sound.CLICK)
        return first or key in SEAT_KEYS

    def _tapped(self, x: int, y: int) -> bool:
        if y >= HEIGHT - 32:
            return False
        self.app.respond(sound.CLICK)
        self._point, self._touch = (x, y), "test.touch"
        suspected, self._suspected = self._suspected, 0
        for mirror in range(4):
            across = WIDTH - 1 - x if mirror & 1 else x
            down = HEIGHT - 1 - y if mirror & 2 else y
            if max(abs(across - _TARGET[0]), abs(down - _TARGET[1])) > _NEAR:
                continue
            if mirror == suspected or not mirror:
                self.app.controls.mirror ^= mirror
                if "ok" in self.app.board.keys:
                    self._keep_mirror()
                self._point, self._touch = (across, down), "test.touch-good"
            else:
                self._suspected, self._touch = mirror, "test.touch-mirrored"
        return True


def knock(app: App, before: int, seat: int) -> int:
    """The way here that needs neither touch nor keys: the seat buttons, one to four in turn.

    Takes how many were pressed in turn before this one, and returns how many have been now.
    """
    if seat != before:
        return 0 if seat else 1
    if seat == 3:
        app.open("self_test")
    return (seat + 1) % 4


SCREEN = SelfTest
