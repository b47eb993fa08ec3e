"""Turns the board's keys and touch into presses: one for each time that someone meant one."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal.hardware import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.hardware import Board

TAP = "tap"
BOUNCE_MS = 150
HABIT_MS = 600  # a finger that was tapping one spot comes down there again within this time
_QUICK_MS = 50
_UNAIMED_MS = 270
_CHATTER_MS = 15  # contacts also bounce as they open, however long they were held
_FLICKER_MS = 30  # and so does a finger on the glass
_FINGER = 24  # taps nearer than this are on one control
_MOVING = ("prev", "next", "up", "down")
_FIRST_REPEAT_MS = 450
_REPEAT_MS = 130


def _is_within(since: int | None, at: int, milliseconds: int) -> bool:
    return since is not None and 0 <= ticks_diff(at, since) < milliseconds


class Controls:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.mirror = 0  # bit 0: the touch glass is flipped left to right; bit 1: top to bottom
        self.point = (0, 0)  # of the last tap
        self.touching = False
        self.repeat_at: int | None = None
        self._pressed_at = 0
        self._pressed = self._held = ""
        self._deaf_until: dict[str, int] = {}
        self._changed_at: int | None = None
        self._turned_at: int | None = None
        self._turned_under = (0, 0)

    def next_press(self) -> tuple[str, int] | None:
        """A key's name or TAP, and when it happened."""
        board = self._board
        while event := board.next_key():
            key, down, at = event
            if not down:
                self._release(key, at, _CHATTER_MS)
            elif not self._is_bounce(key, at):
                return self._press(key, at)
        now = board.ticks()
        if self._tapped(now):
            return self._press(TAP, now)
        if self.repeat_at is not None and ticks_diff(now, self.repeat_at) >= 0:
            self.repeat_at = ticks_add(now, _REPEAT_MS) if self._held in _MOVING else None
            self._pressed_at = ticks_add(now, _REPEAT_MS - _FIRST_REPEAT_MS)
            return self._held, now
        return None

    def _press(self, key: str, at: int) -> tuple[str, int]:
        self._deaf_until[key] = ticks_add(at, BOUNCE_MS)
        self._pressed = self._held = key
        self._pressed_at, self.repeat_at = at, None
        if key in _MOVING:
            self.repeat_at = ticks_add(at, _FIRST_REPEAT_MS)
        return key, at

    def _release(self, key: str, at: int, settling: int) -> None:
        if key == self._held:
            self._held, self.repeat_at = "", None
        if not self._is_bounce(key, ticks_add(at, settling)):
            self._deaf_until[key] = ticks_add(at, settling)

    def repeat(self) -> None:
        """The last press was a step, such as +1: it counts again however soon, and repeats while held."""
        self._deaf_until[self._pressed] = ticks_add(self._pressed_at, _QUICK_MS)
        if self._held:
            self.repeat_at = ticks_add(self._pressed_at, _FIRST_REPEAT_MS)

    def expect_unaimed(self) -> None:
        """The last press changes the screen under a finger that may already be on its way."""
        self._changed_at = self._pressed_at

    def expect_turn(self, now: int) -> None:
        """The page turns to another seat, so every control is somewhere else."""
        self._turned_at, self._turned_under = now, self.point
        self.repeat_at = None

    def is_unaimed(self, at: int) -> bool:
        return _is_within(self._changed_at, at, _UNAIMED_MS)

    def is_for_last_page(self, at: int, x: int, y: int) -> bool:
        habit = _is_near(self._turned_under, x, y)
        return _is_within(self._turned_at, at, HABIT_MS if habit else _UNAIMED_MS)

    def _is_bounce(self, control: str, at: int) -> bool:
        return 0 < ticks_diff(self._deaf_until.get(control, at), at) <= BOUNCE_MS

    def _tapped(self, now: int) -> bool:
        point = self._board.touch()
        was_touching, self.touching = self.touching, point is not None
        if point is None and was_touching:
            self._release(TAP, now, _FLICKER_MS)
        if point is None or was_touching:
            return False
        x = WIDTH - 1 - point[0] if self.mirror & 1 else point[0]
        y = HEIGHT - 1 - point[1] if self.mirror & 2 else point[1]
        if self._is_bounce(TAP, now) and _is_near(self.point, x, y):
            return False
        self.point = (x, y)
        return True


def _is_near(point: tuple[int, int], x: int, y: int) -> bool:
    return max(abs(x - point[0]), abs(y - point[1])) < _FINGER
