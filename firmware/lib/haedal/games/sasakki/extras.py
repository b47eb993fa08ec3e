"""Sasakki's lines of the menu, and the penalty on the score sheet."""

from __future__ import annotations

from haedal import sound
from haedal.games.sasakki.entries import game_of, is_night
from haedal.rules import events
from haedal.rules.game import SEATS
from haedal.ui.screen import START, WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.screens.sheet import Sheet
    from haedal.ui.playing import Playing
    from haedal.ui.screen import Choice

_LARGEST_PENALTY = 99


def menu_choices(menu: Playing) -> list[Choice]:
    match, game = menu.match, game_of(menu.match)
    if game.over:
        return []
    following, night = match.recall(WAY, 0), is_night(match)
    found = [menu.choice("keep-score" if following else "follow", _remember, menu, WAY, 1 - following)]
    if game.deal and game.deal.started:
        found.append(menu.choice("by-hand", _score_by_hand, menu))
    else:
        found.append(menu.choice("day" if night else "night", _remember, menu, START, int(not night)))
    if game.deal:
        found.append(menu.choice("misdeal", menu.enter, (events.ABANDON,)))
    return found + [menu.choice("end", _ask_end, menu)]


def _remember(menu: Playing, key: int, value: int) -> None:
    menu.match.remember(key, value)
    menu.app.notice = ""
    menu.app.show_match()


def _score_by_hand(menu: Playing) -> None:
    menu.app.show_match()
    menu.app.open("sasakki.finish", True)


def _ask_end(menu: Playing) -> None:
    warning = menu.text("new.end-open" if menu.match.game.is_open else "new.end")
    menu.app.open("choose", menu.text("new.end-question"), [menu.choice("end", _end, menu)], warning)


def _end(menu: Playing) -> None:
    closing = ((events.ABANDON,),) if menu.match.game.is_open else ()
    if menu.enter(*closing, (events.END,)):
        menu.app.sound.play(sound.FANFARE)


def sheet_choices(sheet: Sheet) -> list[Choice]:
    app, text = sheet.app, sheet.text

    def ask_payer() -> None:
        refusal = sheet.match.game.check((events.PAY, 0, 1, 1))
        if refusal:
            sheet.refuse(refusal)
        else:
            app.open("seats", text("sheet.payer"), SEATS, ask_payee)

    def ask_payee(payer: int) -> None:
        others = [seat for seat in SEATS if seat != payer]
        app.open(
            "seats",
            text("sheet.payee", name=sheet.names[payer]),
            others,
            lambda payee: ask_points(payer, payee),
        )

    def ask_points(payer: int, payee: int) -> None:
        question = text("sheet.points", name=sheet.names[payer], other=sheet.names[payee])
        app.open(
            "number",
            question,
            1,
            1,
            _LARGEST_PENALTY,
            lambda points: sheet.book((events.PAY, payer, payee, points)),
        )

    return [] if sheet.match.game.over else [sheet.choice("pay", ask_payer)]
