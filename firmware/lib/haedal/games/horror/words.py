"""Horror Card 6's turns and results as text."""

from __future__ import annotations

from haedal.rules import events, sheet
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.rules.events import Event
    from haedal.rules.game import Row
    from haedal.rules.horror.game import Horror
    from haedal.text import Text

total = str
_ENTRIES = {
    events.RESULT: "entry.counts",
    events.ABANDON: "entry.abandon",
    events.AMEND: "entry.amend",
    events.START: "entry.start",
    events.ROLL: "entry.roll",
    events.DISCARD: "entry.sun",
    events.BURN: "entry.sun",
    events.TAKE: "entry.take",
    events.ATTACH: "entry.attach",
    events.PURGE: "entry.purge",
}


def describe(text: Text, entry: Sequence[Event], names: Sequence[str]) -> str:
    kind, number = (entry[-1] + (0,))[:2]
    return text(_ENTRIES[kind], number=number, name=names[number % 4])


def set_name(text: Text, size: int, spirit: int) -> str:
    return text("horror.set", count=size, spirit=text("spirit." + str(spirit)))


def sun_choice(text: Text, kind: int, burned: Sequence[int], from_hand: int, most: int) -> tuple[str, str]:
    """The name and label of a button that burns at most `most` of a set, or discards."""
    if kind == events.DISCARD:
        return "discard", text("horror.discard", count=from_hand)
    size, spirit = burned
    key = "horror.burn" if size <= most else "horror.burn-part"
    return f"burn{size}-{spirit}", text(key, set=set_name(text, size, spirit), count=most)


def instruction(text: Text, event: Event, names: Sequence[str], moved: int) -> str:
    """What to do with the cards, after a turn that sent `moved` to hell or took them from it."""
    kind, name = event[0], names[event[1]]
    if kind == events.DISCARD:
        return text("did.discard", name=name)
    if kind == events.BURN:
        return text("did.burn", name=name, count=moved, set=set_name(text, event[2], event[3]))
    if kind == events.TAKE:
        return text("did.take" if moved else "did.nothing", name=name, count=moved)
    if kind == events.PURGE:
        return text("did.purge-" + str(event[2]), name=name, count=moved)
    size, spirit, target, bonus = event[2:6]
    said = text("did.attach", name=name, set=set_name(text, size, spirit), other=names[target])
    if moved:
        key = "did.bonus-all" if size >= 6 else "did.bonus-burn" if bonus == events.BURN else "did.bonus-hand"
        said += "\n" + text(key, count=moved)
    return said


def cells(row: Row) -> list[str]:
    return [f"{signed(lost)} ({count})" for lost, count in zip(sheet.points_of(row), sheet.result_of(row))]


def verdict(text: Text, game: Horror, names: Sequence[str]) -> str:
    if not game.over:
        return ""
    taken = game.souls_taken
    return (
        text("final.souls", names=", ".join([names[seat] for seat in taken]), count=len(taken))
        if taken
        else text("final.spared")
    )


def tallies(game: Horror) -> Sequence[str]:
    """Of games entered as final counts, only the winners are known."""
    return game.TALLIES if any(game.tallies["suns"] + game.tallies["hauntings"]) else ("wins",)
