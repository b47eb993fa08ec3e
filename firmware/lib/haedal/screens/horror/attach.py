"""A moon's attachment: how many, which spirit, to whom, and the bonus."""

from __future__ import annotations

from haedal.games.horror.words import sun_choice
from haedal.rules import events
from haedal.rules.horror.table import SPIRITS, bonus_cards
from haedal.ui.screen import Screen
from haedal.view.style import DIM, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.games.horror.narration import Narration
    from haedal.view.page import Page

_SMALLEST_ASKED = 5


def ask(turn: Narration, size: int) -> None:
    """A size of 0 is a large one, still to be said."""
    app, text = turn.app, turn.text
    if size:
        app.open("horror.attach", turn, size)
    else:
        sizes = [one for one in turn.table.attach_sizes() if one >= _SMALLEST_ASKED]
        choices = [("attach" + str(one), text("horror.cards", count=one), (ask, turn, one)) for one in sizes]
        app.open("choose", text("horror.how-many"), choices)


class Spirits(Screen):
    def __init__(self, app: App, turn: Narration, size: int) -> None:
        super().__init__(app)
        self._turn, self._size = turn, size

    def draw(self, page: Page) -> None:
        self.title(page, self.text("horror.which", count=self._size))
        for spirit in range(1, len(SPIRITS)):
            x, y = (spirit - 1) % 3 * 108, 28 + (spirit - 1) // 3 * 88
            page.control(SPIRITS[spirit], (x, y, 104, 84), (self._ask_target, spirit), DIM)
            page.sprite(SPIRITS[spirit], x + 36, y + 14)
            possible = self._turn.table.check_set(self._size, spirit) is None
            page.likely = page.likely or (SPIRITS[spirit] if possible else "")
            page.text(self.text("spirit." + str(spirit)), x + 52, y + 58, WHITE if possible else DIM)
        self.row(page, [self.back_choice(), self.choice("unnamed", self._ask_target, 0)])

    def _ask_target(self, spirit: int) -> None:
        table = self._turn.table
        refusal, targets = table.check_set(self._size, spirit), table.targets()
        if refusal:
            self.refuse(refusal, self._turn.names)
        elif len(targets) == 1:
            self._ask_bonus(spirit, targets[0])
        else:
            hint = self.text("rule.targets." + table.rules["targets"] + ".more")
            self.app.open(
                "seats",
                self.text("horror.whom"),
                targets,
                lambda seat: self._ask_bonus(spirit, seat),
                None,
                hint,
            )

    def _ask_bonus(self, spirit: int, target: int) -> None:
        turn, size = self._turn, self._size
        attach = (events.ATTACH, turn.table.turn, size, spirit, target)
        bonuses = [(events.BURN,) + one for one in turn.table.bonus_sets(size)]
        if not bonuses:
            turn.act(attach + (0, 0, 0))
            return
        from_hand = min(bonus_cards(size), turn.table.drawn_hand - size)
        choices = [
            sun_choice(self.text, bonus[0], bonus[1:], from_hand, bonus_cards(size))
            + ((turn.act, attach + bonus),)
            for bonus in bonuses + [(events.DISCARD, 0, 0)]
        ]
        self.app.open("choose", self.text("horror.bonus"), choices)


SCREEN = Spirits
