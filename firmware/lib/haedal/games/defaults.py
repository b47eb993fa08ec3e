"""The interface of a game, and what a game gets for each member that it leaves out.

A game's package must have PARTS and `screen_for`, and may hold every other member too. To spare the
heap, a game moves the members under a heading below to a module of that name, and lists the name in PARTS.
"""

from __future__ import annotations

from haedal.rules import sheet
from haedal.text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.rules.events import Event
    from haedal.rules.game import HouseRules, Refusal, Row
    from haedal.store.match import Match
    from haedal.text import Text
    from haedal.ui.playing import Playing
    from haedal.ui.screen import Choice, Screen
    from haedal.view.page import Page

# In the package itself

PARTS: tuple[str, ...] = ()
ICON = "i-dice"
PLAYERS: tuple[int, ...] = (4,)  # how many can play, the usual number first
WAYS: tuple[str, ...] = ()  # its ways to play, the default first
STARTS: tuple[str, ...] = ("start",)  # the buttons that start a match
GIVING_UP = ""  # the key of what its rules say of leaving a match


def screen_for(match: Match) -> str:
    """The screen for the match as it stands."""
    raise NotImplementedError


def usual_screens(match: Match) -> tuple[str, ...]:
    """The few that come up all the time, which are kept in memory for as long as the first is the same."""
    return ()


def preset() -> HouseRules:
    """A second set of house rules."""
    return {}


def home_choices(home: Screen) -> list[Choice]:
    """What it offers with no match."""
    return []


# words


def total(points: int) -> str:
    return str(points)


def describe(text: Text, entry: Sequence[Event], names: Sequence[str]) -> str:
    """An entry, as undo names it."""
    return text("entry.last")


def cells(row: Row) -> list[str]:
    """A row of the score sheet."""
    return [signed(points) for points in sheet.points_of(row)]


def verdict(text: Text, game: Any, names: Sequence[str]) -> str:
    """A line under the winner's name."""
    return ""


def tallies(game: Any) -> Sequence[str]:
    """Those that the story tells."""
    return game.TALLIES


# extras


def menu_choices(menu: Playing) -> list[Choice]:
    return []


# sheet

EXPLAINS_ROWS = False  # whether `open_row` has something to show of a match that is only read


def open_row(screen: Any, row: Row) -> None:
    """A result on the sheet was chosen. The game's `correct` screen takes it, and what to do with the new."""
    app, game, old = screen.app, screen.match.game.NAME, sheet.result_of(row)

    def correct() -> None:
        app.open(game + ".correct", old, lambda new: screen.amend(row, new))
        app.screen.seating = sheet.seating_of(row)

    choices = [screen.choice("correct", correct)] + (
        [screen.choice("strike", screen.amend, row, ())] if old else []
    )
    app.open("choose", screen.text("sheet." + game, number=sheet.number_of(row)), choices)


def open_penalty(screen: Any, row: Row, back: int) -> None:
    """A penalty on the sheet was chosen: the latest is 1 back."""


def sheet_choices(screen: Any) -> list[Choice]:
    return []


def more_tallies(game: Any) -> list[tuple[str, list[tuple[str, list[int]]]]]:
    """Further pages of the story: each has a name, and tallies by person."""
    return []


def final_choices(final: Playing) -> list[Choice]:
    """Beside Play again."""
    return []


# cards


def draw_refusal(page: Page, refusal: Refusal, y: int) -> bool:
    """A picture of what was refused, 44 px high. Returns whether there is one."""
    return False


# help

TOPICS: tuple[str, ...] = ()  # each has a string. A game has Help only if this part is a module of its own


def help_choices(screen: Screen, rules: HouseRules) -> list[Choice]:
    return []


# practice

SCENES: tuple[Any, ...] = ()  # see screens/practice.py. This too must be a module of its own
