"""Dims the display while the table leaves it alone."""

from __future__ import annotations

from adafruit_ticks import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DIM = 0.06  # of full brightness: the scores can still be made out
_UNSEEN_MS = 270  # nobody has seen the bright page and aimed at it so soon


class Backlight:
    """`after_ms` is how long it stays bright after an input; 0 is for ever."""

    def __init__(self, shine: Callable[[float], None], after_ms: int, now: int) -> None:
        self._shine = shine
        self._after_ms = after_ms
        self._chosen = 1.0
        self._is_dim = False
        self._used_at = now
        self._woke_at: int | None = None

    @property
    def is_seen(self) -> bool:
        return not self._is_dim and self._woke_at is None

    def choose(self, percent: int) -> None:
        self._chosen = percent / 100
        self._show()

    def wake(self, now: int) -> None:
        self._used_at = now
        if self._is_dim:
            self._is_dim, self._woke_at = False, now
            self._show()

    def keep_time(self, now: int) -> None:
        if self._woke_at is not None and ticks_diff(now, self._woke_at) >= _UNSEEN_MS:
            self._woke_at = None
        if not self._is_dim and 0 < self._after_ms <= ticks_diff(now, self._used_at):
            self._is_dim = True
            self._show()

    def _show(self) -> None:
        self._shine(min(_DIM, self._chosen) if self._is_dim else self._chosen)
