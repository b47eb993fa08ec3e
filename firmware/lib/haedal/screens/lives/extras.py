"""The life counter adds nothing to the menu."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.screens.base import Choice
    from haedal.screens.playing import Playing


def choices(menu: Playing) -> list[Choice]:
    return []
