"""Asks what lay on the table, and what a claimant showed."""

from __future__ import annotations

from haedal.rules.game import Refusal
from haedal.rules.sasakki.cards import RANKS, run_of
from haedal.rules.sasakki.combinations import as_interrupt, classify
from haedal.screens.sasakki.ranks import ask_run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from haedal.rules.sasakki.cards import Cards
    from haedal.rules.sasakki.combinations import Play
    from haedal.ui.screen import Screen


def ask(
    screen: Screen, interrupt: str, name: str, top: Play | None, rule: Callable[[Play, Cards], None]
) -> None:
    app, text = screen.app, screen.text
    copies = 2 if interrupt == "cha" else 1

    def on_table(cards: Cards) -> None:
        play = (as_interrupt(cards, "cha") if interrupt == "kkori" else None) or classify(cards)
        if play:
            ask(screen, interrupt, name, play, rule)
        else:
            screen.refuse(Refusal("not-a-combination", cards=cards))

    def ask_cards(question: str, copies: int, done: Callable[[Cards], None]) -> None:
        run = screen.choice("straight" if copies == 1 else "double", ask_run, app, copies, done)
        other = screen.choice("other", app.open, "sasakki.pad", question, done)
        app.open("sasakki.ranks", question, lambda rank: done(run_of(rank, 1, copies)), [run, other])

    if top is None:
        ask_cards(text("check.under-" + interrupt), 3 - copies, on_table)
    elif len(top.cards) > 2:
        ask_run(app, copies, lambda cards: rule(top, cards), text("check.run-" + interrupt, name=name))
    else:
        ask_cards(text("check." + interrupt, name=name), copies, lambda cards: rule(top, cards))
        app.screen.focus = RANKS[top.rank]
