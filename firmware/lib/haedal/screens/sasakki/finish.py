"""Scores the deal in hand from what the table says."""

from __future__ import annotations

from haedal import sound
from haedal.games.sasakki.entries import game_of, in_deal, new_deal
from haedal.games.sasakki.placing import Placing
from haedal.rules import events
from haedal.text.reasons import explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event


class Finish(Placing):
    def __init__(self, app: App, overrule: bool = False) -> None:
        """To overrule is to set the entered plays aside. A run and a stop still count."""
        self._deal = deal = game_of(app.match).next_deal()
        self._overrule = overrule
        super().__init__(app, () if overrule else deal.places, deal.run if overrule else deal.known_reds)

    def finish(self, order: tuple[int, ...], reds: tuple[int, ...]) -> None:
        event = (events.RESULT,) + order + reds
        refusal = None if self._overrule else self._deal.check(event)
        if refusal:
            self.app.sound.play(sound.REFUSED)
            overrule = self.choice("overrule", self._preview, event, True)
            why = explain(self.text, refusal, self.names) + " " + self.text("place.overrule")
            self.app.open("choose", self.text("place.contradiction"), [overrule], why)
        else:
            self._preview(event, self._overrule)

    def _preview(self, event: Event, overrule: bool) -> None:
        result = self._deal.result(event[1:5], event[5:])
        before = game_of(self.match).totals
        self.app.open(
            "sasakki.preview", result, before, [self.choice("record", self._record, event, overrule)]
        )

    def _record(self, event: Event, overrule: bool) -> None:
        deal, entry = self._deal, in_deal(self.match, event)
        if overrule and game_of(self.match).deal:
            afresh: tuple[Event, ...] = ((events.ABANDON,), new_deal(self.match))
            if deal.run:
                afresh += ((events.RUN,) + deal.run,)
            if deal.stopper is not None:
                afresh += ((events.STOP, deal.stopper),)
            entry = afresh + entry
        if self.enter(*entry):
            self.app.sound.play(sound.FANFARE if self.match.game.over else sound.SCORED)


SCREEN = Finish
