"""A screen of the match in progress: entries, undo and redo."""

from __future__ import annotations

from haedal import sound
from haedal.games import hooks_of
from haedal.rules.events import RENAME, RULE, SEATING
from haedal.screens.base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.store.match import Match


_ENTRIES = {SEATING: "entry.seating", RULE: "entry.rule", RENAME: "entry.rename"}


class Playing(Screen):
    """A screen that reads a match, and can store and take back its entries."""

    seating: tuple[int, ...] = ()  # of an earlier deal, if the screen is about one

    def __init__(self, app: App, match: Match | None = None) -> None:
        super().__init__(app)
        self.match = match or app.match
        self.hooks = hooks_of(self.match.game.NAME)
        self._seated_for: object = None

    @property
    def names(self) -> list[str]:
        """By seat."""
        return self._seated()[0]

    @property
    def colours(self) -> list[int]:
        """By seat."""
        return self._seated()[1]

    def _seated(self) -> tuple[list[str], list[int]]:
        seating = self.seating or self.match.game.seating
        source = (self.match.people, seating, self.text.language)
        if source != self._seated_for:
            everyone, self._seated_for = self.everyone, source
            self._at_seats = [everyone[who][0] for who in seating], [everyone[who][1] for who in seating]
        return self._at_seats

    @property
    def everyone(self) -> list[tuple[str, int]]:
        """Each person's name and colour."""
        app, people = self.app, self.match.people
        return list(zip(app.names(people, range(len(people))), app.colours(people)))

    @property
    def notice(self) -> str:
        app = self.app
        return app.notice or (self.text("problem.unsaved") if "cannot-save" in app.store.problems else "")

    def shows(self, match: Match) -> bool:
        return match is self.match

    def back(self) -> None:
        if self is self.app.stack[0]:
            wanted = "undo" if self.match.can_undo else "menu"
            self.focus = "" if self.focus == wanted else wanted
        else:
            self.leave()

    def commit(self, entry: tuple[Event, ...], replacing: int = 0) -> bool:
        """Stores one entry, in place of as many before it, or says why not."""
        refusal = self.app.commit(entry, replacing)
        if refusal:
            self.refuse(refusal, self.names)
        return not refusal

    def enter(self, *events: Event) -> bool:
        """Commits an entry, and then shows the match."""
        stored = self.commit(events)
        if stored:
            self.app.show_match()
        return stored

    def undo(self) -> None:
        self._say("entry.undone", self.match.undo())

    def redo(self) -> None:
        self._say("entry.redone", self.match.redo())

    def describe(self, entry: tuple[Event, ...]) -> str:
        kind = entry[-1][0]
        if kind in _ENTRIES:
            return self.text(_ENTRIES[kind])
        return self.hooks.describe(self.text, entry, self.names)

    def reopened(self, entry: tuple[Event, ...]) -> None:
        """Called when the undo or redo of that entry has brought this screen back."""

    def _say(self, key: str, entry: tuple[Event, ...]) -> None:
        """The page goes on facing the same way, so that Undo and Redo stay under the finger."""
        app, bottom = self.app, self.app.stack[0]
        if entry:
            app.sound.play(sound.UNDONE)
        app.show_match(self.text(key, what=self.describe(entry)) if entry else None, keep_reader=True)
        screen = app.screen
        if screen is not bottom and isinstance(screen, Playing):
            screen.reopened(entry)
        screen.rewound()
