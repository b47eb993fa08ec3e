"""The points of one deal. A result is (1st, 2nd, 3rd, 4th, a red ten's seat, the other's, multiplier)."""

from __future__ import annotations

from haedal.rules.game import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Result


def outcome(result: Result) -> str:
    """The row of the score table that applies."""
    order, one, other = result[:4], result[4], result[5]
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
    reds = result[4:6]
    amount = stake(result, pig_stake) * result[6]
    if result[0] not in reds:
        amount = -amount
    red_share = 3 * amount if reds[0] == reds[1] else amount
    return [red_share if seat in reds else -amount for seat in SEATS]
