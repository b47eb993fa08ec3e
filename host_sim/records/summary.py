"""A match's state as `haedal replay --json` gives it. Seats are 1 to 4 here."""

from collections.abc import Sequence
from typing import Any

from haedal.rules.game import Game
from host_sim.records.games import notation
from host_sim.records.names import DEFAULT_NAMES


def summary(game: Game, people: Sequence[str] = ()) -> dict[str, Any]:
    """`people` has everyone's name, in the order that they joined. Without it they go by their colours."""
    people = people or game.people(DEFAULT_NAMES)
    own = notation(game.NAME)
    return {
        "game": game.NAME,
        own.TOTALS: list(game.totals),
        "over": game.over,
        "winners": [seat + 1 for seat in game.winners],
        **own.progress(game),
        "seats": [people[person] for person in game.seating],
        "totals": dict(zip(people, game.scores, strict=True)),
        "winning_players": [people[person] for person in game.winning],
    }
