"""A replayed match as a score sheet for people."""

import unicodedata
from collections.abc import Iterable, Sequence

from haedal.rules import events, sheet
from haedal.rules.game import SEATS
from haedal.rules.horror.game import Horror
from haedal.rules.horror.table import ROUNDS
from haedal.rules.sasakki.game import Sasakki
from haedal.text.reasons import cards_text
from host_sim.records.faults import listed
from host_sim.records.house_rules import changed_rules
from host_sim.records.replay import Replay

Row = tuple[int, ...]
# A label, a cell for each seat, and a remark; None draws a rule across the table.
Line = tuple[str, Sequence[object], str] | None

_PLACES = ("1st", "2nd", "3rd", "4th")
_STAKES = {1: "", 2: "; run ×2", 4: "; stop ×4"}
_ENDS = {
    "never": "",
    "deals": ", to deal {}",
    "points": ", to a score of {}",
    "minutes": ", to minute {}",
    "chips": ", chips: {} each",
}


def score_sheet(match: Replay) -> str:
    game, names = match.game, match.names
    if isinstance(game, Sasakki):
        title = "Sasakki" + _ENDS[game.rules["until"]].format(game.rules["limit"])
        lines, notes = _sasakki(game, match.rows, names)
    elif isinstance(game, Horror):
        title = "Horror Card 6"
        lines, notes = _horror(game, match.rows, names)
    else:
        title = "Life counter"
        lines, notes = _lives(match)
    rules = ", ".join(f"{name} {value}" for name, value in changed_rules(game.NAME, game.rules).items())
    heading = [title, f"House rules: {rules}"] if rules else [title]
    return "\n".join([*heading, "", *_aligned(lines), "", *notes])


def _sasakki(game: Sasakki, rows: list[Row], names: list[str]) -> tuple[list[Line], list[str]]:
    lines: list[Line] = [("Deal", names, ""), None]
    for row in _corrected(rows):
        points, result = sheet.points_of(row), sheet.result_of(row)
        if row[0] == events.PAY:
            payer, payee = points.index(min(points)), points.index(max(points))
            cells = [_signed(one) if one else "" for one in points]
            lines.append(("", cells, f"penalty: {names[payer]} pays {names[payee]}"))
        else:
            lines.append(_result_line(row, _red_tens(result, names) if result else ""))
    lines += [None, ("Total", [_signed(total) for total in game.totals], "")]
    deal = game.deal
    if deal is None:
        return lines, [_standing(game.totals, game.winners, names)]
    notes = [f"Deal {game.numbered + 1} is open{_STAKES[deal.multiplier]}."]
    if deal.started:
        lines.append(("Cards", deal.left, "still in hand"))
    if deal.turn is None:
        notes.append("Nobody has led yet.")
    elif deal.to_beat is None:
        notes.append(f"{names[deal.turn]} leads.")
    else:
        notes.append(f"{names[deal.turn]} is to play on {cards_text(deal.to_beat.cards)}.")
    return lines, notes


def _red_tens(result: Row, names: list[str]) -> str:
    holders = [
        f"{names[seat]} ({_PLACES[place]})" for place, seat in enumerate(result[:4]) if seat in result[4:6]
    ]
    return f"{'red tens' if len(holders) == 2 else 'both red tens'}: {listed(holders)}{_STAKES[result[6]]}"


def _horror(game: Horror, rows: list[Row], names: list[str]) -> tuple[list[Line], list[str]]:
    lines: list[Line] = [("Game", names, ""), None, ("Start", [game.rules["flames"]] * 4, "")]
    for row in _corrected(rows):
        lines.append(_result_line(row, "spirits: " + ", ".join(map(str, sheet.result_of(row)))))
    lines += [None, ("Flames", game.totals, "")]
    lowest = listed([names[seat] for seat in game.at_risk])
    if game.over:
        soul = f"Soul taken: {lowest}." if lowest else "All are level, so no soul is taken."
        return lines, [_standing(game.totals, game.winners, names), soul]
    notes = [f"Games played: {game.counted} of {game.rules['games']}."]
    if lowest:
        notes.append(f"Life at risk: {lowest}.")
    if table := game.table:
        lines += [("Hand", table.hands, ""), ("Attached", [table.attached(seat) for seat in SEATS], "")]
        task = "has five suns, and chooses what to purge" if table.purge_owed else "is to draw"
        notes.append(f"Round {table.round} of {ROUNDS}: {names[table.turn]} {task}.")
        notes.append(f"Hell holds {table.hell}, the graveyard {table.graveyard}.")
    return lines, notes


def _lives(match: Replay) -> tuple[list[Line], list[str]]:
    game = match.game
    lines: list[Line] = [("", match.names, ""), None, ("Start", [game.rules["start"]] * game.seats, "")]
    for _, changed, change in match.events:
        lines.append(("", [_signed(change) if seat == changed else "" for seat in range(game.seats)], ""))
    lines += [None, ("Lives", game.totals, "")]
    return lines, [_standing(game.totals, game.winners, match.names)]


def _corrected(rows: list[Row]) -> Iterable[Row]:
    return reversed(list(sheet.corrected(reversed(rows))))


def _result_line(row: Row, remark: str) -> Line:
    if not sheet.result_of(row):
        return (str(row[1]), ["·"] * 4, "struck out")
    amended = "; amended" if row[0] == events.AMEND else ""
    return (str(row[1]), [_signed(points) for points in sheet.points_of(row)], remark + amended)


def _standing(totals: list[int], winners: list[int], names: list[str]) -> str:
    best = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    if winners:
        return f"{listed(best)} {'wins' if len(best) == 1 else 'share the win'}."
    return "The match goes on, " + (
        "all level." if len(best) == len(names) else f"with {listed(best)} ahead."
    )


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def _width(text: str) -> int:
    """Terminal columns: two for Hangul and other wide characters, none for a combining mark."""
    return sum(
        0 if unicodedata.category(char) in ("Mn", "Me") else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


def _aligned(lines: list[Line]) -> list[str]:
    texts = [line and [line[0], *map(str, line[1])] for line in lines]
    widths = [max(map(_width, column)) for column in zip(*filter(None, texts), strict=True)]
    drawn = []
    for line, cells in zip(lines, texts, strict=True):
        if line and cells:
            padded = [" " * (width - _width(cell)) + cell for cell, width in zip(cells, widths, strict=True)]
            drawn.append("   ".join([*padded, line[2]]).rstrip())
        elif not drawn[-1].startswith("─"):
            drawn.append("─" * (sum(widths) + 3 * (len(widths) - 1)))
    return drawn
