"""The points of one deal. A result is (1st, 2nd, 3rd, 4th, a red ten's seat, the other's, multiplier)."""

from __future__ import annotations

from haedal.rules.game import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Result


def parts(result: Result) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The finishing order, the red tens' two seats, and the multiplier."""
    return result[:4], result[4:6], result[6]


def outcome(result: Result) -> str:
    """The row of the score table that applies."""
    order, (one, other), _ = parts(result)
    if one == other:
        return ("lone-first", "lone-draw", "lone-draw", "lone-last")[order.index(one)]
    red_won = order[0] in (one, other)
    partner_place = [(seat in (one, other)) == red_won for seat in order[1:]].index(True)
    return ("first-second", "first-third", "first-last")[partner_place]


def stake(result: Result, pig_stake: int) -> int:
    """What each seat off the lone player's side wins or loses, before the multiplier."""
    row = outcome(result)
    if row in ("lone-first", "lone-last"):
        return pig_stake
    return {"first-second": 2, "first-third": 1}.get(row, 0)


def points(result: Result, pig_stake: int) -> list[int]:
    order, (one, other), multiplier = parts(result)
    amount = stake(result, pig_stake) * multiplier
    if order[0] not in (one, other):
        amount = -amount
    red_share = 3 * amount if one == other else amount
    return [red_share if seat in (one, other) else -amount for seat in SEATS]
