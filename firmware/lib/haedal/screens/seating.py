"""Who sits where in a match. A new name in a seat is a move or a mistake, and only the table knows which."""

from __future__ import annotations

from haedal import COMPUTER_PLAYERS, sound
from haedal.rules import events
from haedal.screens import roster
from haedal.screens.base import RESEATED
from haedal.screens.playing import Playing
from haedal.view.style import GOLD, GREY, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.screens.base import Choice
    from haedal.screens.which import Answer
    from haedal.view.page import Page


class Seating(Playing):
    """Changes who sits where, or their names, during a match."""

    asks_seats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entered = 0  # here, and so offered to undo
        self._said = ""

    def draw(self, page: Page) -> None:
        from haedal.ui.compass import compass  # here, so that it is unloaded under the keyboard

        text, game = self.text, self.match.game
        self.title(page, text("do.players"))
        out = [self._name(person) for person in range(len(self.match.people)) if person not in game.seating]
        hint = text("players.out", names=", ".join(out)) if 0 < len(out) < 3 else text("players.moved")
        page.flow(self._said or hint, GOLD if self._said else GREY, PLAIN)
        footer = [self.choice("undo", self._undo)] if self._entered else []
        if game.over:
            footer.append(self.choice("next-table", self._plan, self.names))
        self.row(page, footer + [self.choice("done", self.app.show_match)])
        compass(page, self.names, self.colours, range(game.seats), self._offer)
        page.likely = "done" if self._entered else ""

    def seat(self, seat: int, at: int) -> None:
        if seat < self.match.game.seats:
            self.seat_tone(seat)
            self._offer(seat)

    @property
    def _is_fresh(self) -> bool:
        return not (self.match.can_undo or self.match.can_redo)

    def _name(self, person: int) -> str:
        return self.app.names((self.match.people[person],), (person,))[0]

    def _offer(self, seat: int) -> None:
        people, seating = self.match.people, self.match.game.seating
        others = [person for person in range(len(people)) if person not in seating] + list(seating)
        others.remove(seating[seat])
        own: list[Choice] = [
            ("name:" + self._name(person), self._name(person), (self._ask, seat, person, people[person]))
            for person in others
        ]
        seated = self.match.names if self._is_fresh else ()  # or else `_ask` has a question of its own
        shown = self.app.names(people, range(len(people)))  # so a colour means whoever goes by it
        roster.ask(
            self, seat, own, lambda name: self._ask(seat, roster.index_of(name, shown), name), shown, seated
        )

    def _ask(self, seat: int, person: int | None, name: str) -> None:
        """`name` is to be in that seat. It is `person`'s, if the match has met it."""
        match, text = self.match, self.text
        game, sitter = match.game, match.game.seating[seat]
        roster.remember(self.app.store, name)
        has_past = match.number > 1 or not self._is_fresh  # or a colour is nobody yet
        names = list(self.names if has_past else match.names)
        renames: list[Event] = [(events.RENAME, sitter, name)]
        if person is not None and person != sitter:
            renames.append((events.RENAME, person, match.names[seat]))
            if person in game.seating:
                names[game.seating.index(person)] = names[seat]
        names[seat] = self._name(person) if has_past and person is not None and not name else name
        can_join = getattr(game, "takes_newcomers", game.MOST_PEOPLE)
        # With nothing entered there are no points to own, and where nobody can join a first name is no move.
        if self._is_fresh:
            said = roster.swap_notice(self, seat, name, match.names)
            match.rename(roster.as_stored(self, names))
            self._changed(said)
        elif person == sitter or (person is None and not (match.people[sitter] or can_join)):
            self._enter(*renames)
        else:
            facts = {"name": name if person is None else self._name(person), "other": self._name(sitter)}
            total = self.hooks.total(game.scores[sitter])
            if game.over:
                answers = [self._next_match(names)]
            else:
                from haedal.screens.moving import move

                answers = [move(self, seat, person, facts, self._enter)]
            # Whoever joined later has no colour to go by, nor has one whose colour is now another's name.
            if (name or match.people[sitter]) and all(
                new or (who < game.seats and text("name." + str(who)) not in match.people)
                for _, who, new in renames
            ):
                key = "players.wrong-result" if game.over else "players.wrong"
                answers.append(
                    (self.choice("misnamed", self._enter, *renames), text(key, total=total, **facts))
                )
            self.app.open("which", text("players.why"), answers)

    def _next_match(self, names: list[str]) -> Answer:
        return self.choice("next-table", self._plan, tuple(names)), self.text("players.stays")

    def _enter(self, *entry: Event) -> None:
        if self.commit(entry):
            self._entered += 1
            self.app.sound.play(sound.ACCEPTED)
            self._changed("")

    def _undo(self) -> None:
        self._entered -= 1
        self.app.sound.play(sound.UNDONE)
        entry = self.match.undo()
        self._changed(self.text("entry.undone", what=self.describe(entry)) if entry else "")

    def _changed(self, said: str) -> None:
        self._said, self.focus = said, ""
        self._remember(self.names)
        self.app.back_to(self)

    def _remember(self, labels: Sequence[str]) -> None:
        """As the table of the next match, which may have more seats."""
        names = roster.as_stored(self, labels)
        if COMPUTER_PLAYERS:
            from haedal.screens.chair.sitting import without_haedal

            names = without_haedal(self.app, self.match, names)
        spare = self.app.store.get("names", ("", "", "", ""))[len(names) :]
        spare = tuple([name if name not in names else "" for name in spare])
        self.app.store.put("names", roster.as_stored(self, names + spare))

    def _plan(self, names: Sequence[str]) -> None:
        """Seats the table for another match, and leaves this one alone."""
        self._remember(names)
        self.match.remember(RESEATED, 1)
        self.app.show_match()
        self.app.open("players", len(names))


SCREEN = Seating
