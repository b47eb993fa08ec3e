"""Who sits where, from the roster of names that the device has met."""

from __future__ import annotations

from haedal.ui.compass import compass
from haedal.ui.screen import MIDDLE, Screen
from haedal.view.style import GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.store.match import Match
    from haedal.ui.screen import Choice
    from haedal.view.page import Page

ROSTER_SIZE = 10


class Players(Screen):
    def __init__(self, app: App, count: int, match: Match | None = None) -> None:
        super().__init__(app)
        self._count, self._match = count, match
        self._names = list(app.store.get("names", ("", "", "", "")))
        if match:
            spare = ["" if name in match.names else name for name in self._names[count:]]
            self._names = list(match.names) + spare

    def draw(self, page: Page) -> None:
        self.title(page, self.text("do.players"))
        page.text(self.text("players.hint"), MIDDLE, 25, GREY)
        compass(page, self.app.names(tuple(self._names[: self._count])), range(self._count), self._offer)
        self.row(page, [self.choice("done", self.back)])

    def seat(self, seat: int, at: int) -> None:
        if self._match and self.app.stack[0].hears_claims:
            super().seat(seat, at)
        elif seat < self._count and self is self.app.screen:
            self.seat_tone(seat)
            self._offer(seat)

    def _offer(self, seat: int) -> None:
        app = self.app
        typing = (app.open, "keyboard", lambda name: self._name(seat, name))
        choices: list[Choice] = [self.choice("new-name", *typing)]
        choices += [("name:" + name, name, (self._name, seat, name)) for name in app.store.get("roster", ())]
        choices.append(("colour", self.text("name." + str(seat)), (self._name, seat, "")))
        app.open("choose", self.text("players.who", number=seat + 1), choices)

    def _name(self, seat: int, name: str) -> None:
        store, names = self.app.store, self._names
        for other, taken in enumerate(names):
            if name and taken.lower() == name.lower():
                names[other] = names[seat]  # a player who moves swaps seats
        names[seat] = name
        if name:
            others = [known for known in store.get("roster", ()) if known.lower() != name.lower()]
            store.put("roster", tuple([name] + others)[:ROSTER_SIZE])
        store.put("names", tuple(names))
        if self._match:
            self._match.rename(names[: self._count])
        self.app.back_to(self)


SCREEN = Players
