"""The piezo: square waves, or silence on a computer without audio."""

from array import array
from collections import deque

import pygame

RATE = 44100
_LEVEL = 2500
_LONGEST_REST_MS = 100


def square_wave(hertz: int) -> bytes:
    """About a tenth of a second in whole cycles, so that it loops without a click."""
    cycles = max(1, hertz // 10)
    samples = max(1, round(RATE * cycles / hertz))
    return array(
        "h", (-_LEVEL if 2 * cycles * i // samples % 2 else _LEVEL for i in range(samples))
    ).tobytes()


class Speaker:
    """Notes come in bursts while the device catches up after a frame; each gets its true length here."""

    def __init__(self) -> None:
        self.muted = False
        self.hertz = 0
        self.waiting: deque[tuple[int, int]] = deque()  # (hertz, the length of the note before)
        self._heard = (0, 0)
        self._since = -_LONGEST_REST_MS
        self._sounds: dict[int, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._channel: pygame.mixer.Channel | None = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):
            self._channel = None

    def hear(self, hertz: int, at: int) -> None:
        """The device sounds `hertz` from the simulated time `at`."""
        before, began = self._heard
        if hertz != before:
            self.waiting.append((hertz, at - began if before else min(at - began, _LONGEST_REST_MS)))
            self._heard = (hertz, at)

    def update(self, now: int) -> None:
        if self.waiting and now - self._since >= self.waiting[0][1]:
            self.hertz = self.waiting.popleft()[0]
            self._since = now
            self._sound()

    def toggle(self) -> None:
        self.muted = not self.muted
        self._sound()

    def _sound(self) -> None:
        if self._channel is None:
            return
        if self.muted or not self.hertz:
            self._channel.stop()
            return
        if self.hertz not in self._sounds:
            self._sounds[self.hertz] = pygame.mixer.Sound(buffer=square_wave(self.hertz))
        self._channel.play(self._sounds[self.hertz], loops=-1)
