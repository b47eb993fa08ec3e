"""The plays that take more than one tap."""

from __future__ import annotations

from haedal.rules.sasakki.cards import RANKS, run_of
from haedal.rules.sasakki.combinations import BLACK_PIG_CARDS, PIG_CARDS, SASAKKI_CARDS, check_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.screens.sasakki.follow import Follow
    from haedal.ui.screen import Choice


def _ask_rank(follow: Follow, key: str, copies: int, spare: Sequence[Choice] = ()) -> None:
    top, bombs = follow.deal.to_beat, follow.match.game.rules["bombs"]
    dim = [rank for rank in range(len(RANKS)) if top and check_play(run_of(rank, 1, copies), top, bombs)]
    other = [follow.choice("other", ask_any, follow)]
    follow.app.open(
        "sasakki.ranks",
        follow.text(key),
        lambda rank: follow.play(run_of(rank, 1, copies)),
        spare,
        dim,
        "",
        other,
    )


def ask_pair(follow: Follow) -> None:
    _ask_rank(follow, "ranks.pair", 2)


def ask_bomb(follow: Follow) -> None:
    top = follow.deal.to_beat
    name, pig = ("black-pig", BLACK_PIG_CARDS) if top and top.kind == "pig" else ("pig", PIG_CARDS)
    spare = [
        follow.choice("four", _ask_rank, follow, "ranks.four", 4),
        follow.choice("sasakki", follow.play, SASAKKI_CARDS),
        follow.choice(name, follow.play, pig),
    ]
    _ask_rank(follow, "ranks.triple", 3, spare)


def ask_any(follow: Follow) -> None:
    follow.app.open("sasakki.pad", follow.text("ranks.any", name=follow.names[follow.turn]), follow.play)
