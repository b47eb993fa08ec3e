"""The sign that the device cannot hear: an erase stops the key scanner, and an export takes the loop."""

from __future__ import annotations

from haedal.view.style import BLACK, CLEAR, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App


def show(app: App) -> None:
    """Painted at once, over the screen, until that is next composed."""
    app.board.keep_alive()
    app.sound.play(())
    page = app.painter.new_page()
    page.turn_to(app.page.facing)
    x, y = page.width // 2, page.height // 2
    page.fill(x - 104, y - 26, 208, 52, BLACK)
    page.frame((x - 104, y - 26, 208, 52), GOLD, 2)
    page.paragraph(app.text("pause.saving"), x, y - 16, 196, 2, GOLD, size=CLEAR)
    if app.painter.items[-1:] != page.items[-1:]:  # a long chore asks again and again
        app.painter.show(app.painter.items + page.items)
    if app.board.watched:
        app.painter.finish()
