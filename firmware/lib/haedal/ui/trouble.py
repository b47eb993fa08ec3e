"""What the table is told about the store."""

from __future__ import annotations

from haedal.hardware import WIDTH
from haedal.view.style import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App


def tell(app: App, told: list[str]) -> None:
    for problem in [one for one in app.store.problems if one not in told]:
        done = app.store.acknowledge if problem == "damaged" else None
        app.open("message", app.text("problem." + problem), app.text("problem." + problem + ".more"), done)


def show_pause(app: App) -> None:
    """Painted at once: the erase follows."""
    app.sound.play(())
    page = app.painter.new_page()
    page.paragraph(app.text("problem.paused"), WIDTH // 2, 100, WIDTH - 20, 2, GOLD)
    app.painter.show(page.items)
    if app.board.watched:
        app.painter.finish()
