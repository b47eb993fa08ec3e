"""A screen of the match in progress: entries, undo and redo."""

from __future__ import annotations

from haedal import sound
from haedal.games import Part
from haedal.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.store.match import Match


class Playing(Screen):
    def __init__(self, app: App, match: Match | None = None) -> None:
        super().__init__(app)
        self.match = match or app.match
        self._names_for: object = None
        self._names: list[str] = []

    @property
    def names(self) -> list[str]:
        source = (self.match.names, self.text.language)
        if source != self._names_for:
            self._names_for, self._names = source, self.app.names(self.match.names)
        return self._names

    @property
    def notice(self) -> str:
        unsaved = "cannot-save" in self.app.store.problems
        return self.app.notice or (self.text("problem.unsaved") if unsaved else "")

    def shows(self, match: Match) -> bool:
        return match is self.match

    def back(self) -> None:
        if self is self.app.stack[0]:
            self.focus = "" if self.focus else "undo" if self.match.can_undo else "menu"
        else:
            self.app.close()

    def enter(self, *events: Event) -> bool:
        """Stores one entry and shows the match, or says why not."""
        refusal = self.match.enter(*events)
        if refusal:
            self.refuse(refusal, self.names)
            return False
        app = self.app
        app.notice = ""
        app.show_match()
        app.between_deals = self.match.last_row is not None and not self.match.game.is_open
        return True

    def undo(self) -> None:
        self._say("entry.undone", self.match.undo())

    def redo(self) -> None:
        self._say("entry.redone", self.match.redo())

    def _say(self, key: str, entry: tuple[Event, ...]) -> None:
        app = self.app
        if entry:
            app.sound.play(sound.UNDONE)
            what = Part(self.match.game.NAME, "words").describe(self.text, entry, self.names)
            app.notice = self.text(key, what=what)
        app.show_match()
        app.screen.rewound()
