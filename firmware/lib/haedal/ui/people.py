"""Everyone in a match, seated or not, as the screens show them."""

from __future__ import annotations

from haedal.view.style import GOLD, RED, RED_INK, SEAT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.ui.playing import Playing

_SITTING_OUT = bytes((WHITE, GOLD, RED, RED_INK))


def everyone(screen: Playing) -> list[tuple[str, int]]:
    """Each person's name, and the colour of today's seat. Whoever sits out has a colour that no seat has."""
    people, seating = screen.match.people, screen.match.game.seating
    out = [person for person in range(len(people)) if person not in seating]
    return [
        (name, _SITTING_OUT[out.index(person)] if person in out else SEAT + seating.index(person))
        for person, name in enumerate(screen.app.names(people, range(len(people))))
    ]
