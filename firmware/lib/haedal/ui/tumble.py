"""The sun/moon die in the air."""

from __future__ import annotations

from haedal import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App

FACES = ("sun", "moon")


def tumble(app: App) -> None:
    app.sound.play(sound.RATTLE)
    app.animate(3, 70)


def tumbling(app: App) -> str:
    """The sprite for this frame, or nothing once the die has landed."""
    return "tumble" + str(app.frame % 3 + 1) if app.frame else ""
