"""Turns the board's keys and touch into presses: one for each time that someone meant one."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal.hardware import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.hardware import Board

TAP = "tap"
BOUNCE_MS = 150
_UNAIMED = "any"
_UNAIMED_MS = 270
_CHATTER_MS = 15  # contacts also bounce as they open, however long they were held
_FINGER = 24  # taps nearer than this are on one control
_REPEATING = ("prev", "next")
_FIRST_REPEAT_MS = 450
_REPEAT_MS = 130


class Controls:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.mirror = 0  # bit 0: the touch glass is flipped left to right; bit 1: top to bottom
        self.point = (0, 0)  # of the last tap
        self.repeat_at: int | None = None
        self._pressed_at = 0
        self._held = ""
        self._touching = False
        self._deaf_until: dict[str, int] = {}

    def next_press(self) -> tuple[str, int] | None:
        """A key's name or TAP, and when it happened."""
        board = self._board
        while event := board.next_key():
            key, down, at = event
            if not down:
                if key == self._held:
                    self.repeat_at = None
                if not self._is_bounce(key, at):
                    self._deaf_until[key] = ticks_add(at, _CHATTER_MS)
            elif not self._is_bounce(key, at):
                self._deaf_until[key] = ticks_add(at, BOUNCE_MS)
                self._held, self._pressed_at = key, at
                self.repeat_at = ticks_add(at, _FIRST_REPEAT_MS) if key in _REPEATING else None
                return key, at
        now = board.ticks()
        if self.repeat_at is not None and ticks_diff(now, self.repeat_at) >= 0:
            self.repeat_at = ticks_add(now, _REPEAT_MS)
            return self._held, now
        return (TAP, now) if self._tapped(now) else None

    def expect_unaimed(self) -> None:
        """The last press changes the screen under a finger that may already be on its way."""
        self._deaf_until[_UNAIMED] = ticks_add(self._pressed_at, _UNAIMED_MS)

    def is_unaimed(self, at: int) -> bool:
        return 0 < ticks_diff(self._deaf_until.get(_UNAIMED, at), at) <= _UNAIMED_MS

    def _is_bounce(self, control: str, at: int) -> bool:
        return 0 < ticks_diff(self._deaf_until.get(control, at), at) <= BOUNCE_MS

    def _tapped(self, now: int) -> bool:
        point = self._board.touch()
        was_touching, self._touching = self._touching, point is not None
        if point is None or was_touching:
            return False
        x = WIDTH - 1 - point[0] if self.mirror & 1 else point[0]
        y = HEIGHT - 1 - point[1] if self.mirror & 2 else point[1]
        if self._is_bounce(TAP, now) and max(abs(x - self.point[0]), abs(y - self.point[1])) < _FINGER:
            return False
        self.point, self._pressed_at = (x, y), now
        self._deaf_until[TAP] = ticks_add(now, BOUNCE_MS)
        return True
