"""What the table is told as the battery runs down."""

from __future__ import annotations

from haedal import sound
from haedal.hardware import LOW_BATTERY
from haedal.screens.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App

_WARNINGS = (LOW_BATTERY, LOW_BATTERY // 2, 0)  # percent


class LowCharge(Message):
    """It opens by itself, over whatever is shown."""

    def __init__(self, app: App, percent: int) -> None:
        key = "battery.low" if percent else "battery.empty"
        super().__init__(app, app.text(key, count=percent), app.text(key + ".more"))

    def opened(self) -> None:
        app = self.app
        app.sound.play(sound.REFUSED)
        app.controls.expect_turn(app.board.ticks())  # a finger may be on its way to the page below


def tell_of_charge(app: App, before: int | None, now: int | None) -> bool:
    """Warns as the level falls past a mark, and takes that back as it rises. Returns whether to redraw."""
    level, earlier = (101 if one is None else one for one in (now, before))
    warns = any(level <= mark < earlier for mark in _WARNINGS)
    is_outdated = app.screen.name == "charge" and (warns or level > earlier)
    if is_outdated:
        app.close()
    if warns:
        app.open("charge", level)
    return warns or is_outdated or app.screen.name in ("home", "menu")  # those two show the level


SCREEN = LowCharge
