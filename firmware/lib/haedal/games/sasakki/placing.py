"""Asks a deal's finishing order, and then who held the red tens."""

from __future__ import annotations

from haedal.rules.game import SEATS
from haedal.ui.compass import compass
from haedal.ui.playing import Playing
from haedal.ui.screen import MIDDLE
from haedal.view.style import GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.app import App
    from haedal.view.page import Page


class Placing(Playing):
    def __init__(self, app: App, places: Sequence[int] = (), reds: tuple[int, ...] = ()) -> None:
        """Places and red tens that are known already are not asked."""
        super().__init__(app)
        self._places = list(places)
        self._known_places = len(places)
        self._known_reds = reds
        self._red: int | None = None

    def finish(self, order: tuple[int, ...], reds: tuple[int, ...]) -> None:
        raise NotImplementedError

    @property
    def _asking_reds(self) -> bool:
        return len(self._places) == 3

    def draw(self, page: Page) -> None:
        text, footer = self.text, [self.back_choice()]
        if self._asking_reds:
            taken, key = (
                [] if self._red is None else [self._red],
                "place.red" if self._red is None else "place.other-red",
            )
            marks = ["♥10"] * 4
            if self._red is not None:
                footer.append(self.choice("both", self._pick, self._red))
        else:
            taken, key = self._places, "place.who-" + str(len(self._places) + 1)
            marks = [text("place." + str(taken.index(seat) + 1)) if seat in taken else "" for seat in SEATS]
        self.title(page, text(key))
        page.text(text("place.red-hint" if self._asking_reds else "place.hint"), MIDDLE, 25, GREY)
        compass(page, self.names, [seat for seat in SEATS if seat not in taken], self._pick, marks)
        self.row(page, footer)

    def seat(self, seat: int, at: int) -> None:
        # The last player presses too, out of habit, so buttons never name a red ten.
        if self is self.app.screen and not self._asking_reds and seat not in self._places:
            self.seat_tone(seat)
            self._pick(seat)

    def back(self) -> None:
        if self._red is not None:
            self._red = None
        elif len(self._places) > self._known_places:
            self._places.pop()
        else:
            self.app.close()

    def _pick(self, seat: int) -> None:
        self.focus = ""
        if self._red is not None:
            red, self._red = self._red, None
            self.finish(self._order(self._places), (red, seat))
        elif self._asking_reds:
            self._red = seat
        elif len(self._places) == 2 and self._known_reds:
            self.finish(self._order(self._places + [seat]), self._known_reds)
        else:
            self._places.append(seat)

    def _order(self, three: list[int]) -> tuple[int, ...]:
        return tuple(three + [seat for seat in SEATS if seat not in three])
