"""The life counter's lines."""

from __future__ import annotations

from haedal.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.events import Event


def line(event: Event) -> str:
    kind, *facts = event
    if kind == events.END:
        return "end"
    if kind in (events.CHANGE, events.CHANGES):
        return " ".join([f"{facts[at] + 1} {facts[at + 1]:+}" for at in range(0, len(facts), 2)])
    raise ValueError(f"a record has no line for the event {event}")
