"""What the table is told about the store."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App


def tell(app: App, told: list[str]) -> None:
    for problem in [one for one in app.store.problems if one not in told]:
        done = app.store.acknowledge if problem == "damaged" else None
        app.open("message", app.text("problem." + problem), app.text("problem." + problem + ".more"), done)
