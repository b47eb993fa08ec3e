"""A match's state as `haedal replay --json` gives it. Seats are 1 to 4 here."""

from typing import Any

from haedal.rules.game import SEATS, Game
from haedal.rules.horror.game import Horror
from haedal.rules.sasakki.game import Sasakki


def summary(game: Game) -> dict[str, Any]:
    ending = {"over": game.over, "winners": _numbered(game.winners)}
    if isinstance(game, Sasakki):
        deal = game.deal
        return {
            "game": game.NAME,
            "scores": list(game.totals),
            "deals": game.counted,
            **ending,
            "turn": deal.turn + 1 if deal and deal.turn is not None else None,
            "cards": deal and list(deal.left),
        }
    if isinstance(game, Horror):
        table = game.table
        return {
            "game": game.NAME,
            "flames": game.totals,
            "games": game.counted,
            **ending,
            "souls_taken": _numbered(game.souls_taken),
            "turn": table and table.turn + 1,
            "round": table and table.round,
            "hands": table and list(table.hands),
            "attached": table and [table.attached(seat) for seat in SEATS],
            "hell": table and table.hell,
            "graveyard": table and table.graveyard,
        }
    return {"game": game.NAME, "lives": list(game.totals), **ending}


def _numbered(seats: list[int]) -> list[int]:
    return [seat + 1 for seat in seats]
