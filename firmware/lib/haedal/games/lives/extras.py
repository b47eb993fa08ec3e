"""The life counter's lines of the menu."""

from __future__ import annotations

from haedal.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.ui.playing import Playing
    from haedal.ui.screen import Choice


def menu_choices(menu: Playing) -> list[Choice]:
    app, text = menu.app, menu.text
    found = [menu.choice("log", app.open, "lives.log")]
    if not menu.match.game.over:
        end = [menu.choice("end", menu.enter, (events.END,))]
        found.append(menu.choice("end", app.open, "choose", text("new.end-question"), end, text("lives.end")))
    return found
