"""The loop: input -> screen -> event -> rules -> journal -> view."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

from haedal import COMPUTER_PLAYERS, sound
from haedal.controls import TAP, Controls
from haedal.games import hooks_of
from haedal.hardware import HEIGHT, PLAYERS, ROW_KEYS, SEAT_KEYS, WIDTH
from haedal.navigator import Navigator
from haedal.rules.events import RESULT
from haedal.screens.base import UNREAD
from haedal.store.journal import Store
from haedal.text import Text
from haedal.view.style import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from haedal.hardware import Board
    from haedal.rules.events import Event
    from haedal.rules.game import Refusal
    from haedal.screens.base import Screen
    from haedal.store.match import Match

# Stored under these keys
SETTINGS = {"lang": "", "sound": 1, "brightness": 100, "grace": 1000, "mirror": 0, "faults": 0, "view": -1}
_MINUTE_MS = 60000
_QUIET_MS = 1500  # an erase deafens the device, so it waits for a lull


def _until(due: int | None, now: int, most: int) -> int:
    return most if due is None else max(0, min(most, ticks_diff(due, now)))


class App:
    """The running device: it hands each press to the top screen, and paints what that screen draws."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.painter = board.make_painter()
        self._navigator = navigator = Navigator(self)  # whatever is imported after it comes and goes
        self.stack, self.open, self.close = navigator.stack, navigator.open, navigator.close
        self.back_to, self.let_go = navigator.back_to, navigator.let_go
        self.store = Store(board.log, board.archive, self._show_pause)
        self.text = Text(self.setting("lang") or "en")
        self.sound = sound.Sound(board)
        self.controls = Controls(board)
        self.page = self.painter.new_page()
        self.notice = ""  # said on a game's screen until the next entry
        self.frame = 0  # an animation's frames still to come
        self.inputs = 0
        self._may_erase = False  # the table is busy with its cards, so nobody is about to press
        self._frame_ms = 0
        self._frame_at: int | None = None
        self._minute_at = ticks_add(board.ticks(), _MINUTE_MS)
        self._quiet_at: int | None = None
        self._stale = True
        self.reader: int | None = None  # the seat that the page is laid out for, if it is one player's
        self._keeps_reader = False  # after an undo or a redo, until something else is chosen
        self._littered = False
        self._mended_at = -1
        self._told: list[str] = []
        self._charge: int | None = None  # the battery's, as the table was last told
        self._apply_settings()
        from haedal.startup import first_screen

        first_screen(self)
        self._may_erase = not self.stack[0].hears_claims

    def setting(self, key: str) -> Any:
        return self.store.get(key, (SETTINGS[key],))[0]

    def set_setting(self, key: str, value: int | str) -> None:
        if value != self.setting(key):
            self.store.put(key, (value,))
            self._apply_settings()

    def _apply_settings(self) -> None:
        if self.setting("lang") not in ("", self.text.language):
            self.text.switch(self.setting("lang"))
            self.notice = ""
        self.sound.enabled = bool(self.setting("sound"))
        self.controls.mirror = self.setting("mirror")
        self.view: int = self.board.view if self.setting("view") < 0 else self.setting("view")
        self.board.set_brightness(self.setting("brightness"))

    def names(self, given: tuple[str, ...], people: Sequence[int] = range(4)) -> list[str]:
        """Someone with no name keeps the colour of the seat where they began."""
        return [name or self.text("name." + str(person)) for person, name in zip(people, given)]

    def colours(self, people: Sequence[str]) -> list[int]:
        """Each person's, wherever they sit. Whoever goes by a colour's name has that colour."""
        colours, words = list(range(PERSON, PERSON + 8)), self.text("players.colours").split(" ")
        for person, name in enumerate(people):
            if name.lower() in words:
                own = PERSON + words.index(name.lower()) % 4
                colours[colours.index(own)], colours[person] = colours[person], own
        return colours

    @property
    def match(self) -> Match:
        assert self.store.match
        return self.store.match

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def holds_seats(self) -> bool:
        """Whether an open screen keeps the seats' buttons from the game under it."""
        return any(screen.asks_seats or screen.has_draft for screen in self.stack)

    @property
    def hears_claims(self) -> bool:
        """Whether a seat's button is a claim just now."""
        return self.stack[0].hears_claims and not self.holds_seats

    def commit(self, entry: Sequence[Event], replacing: int = 0, revising: bool = False) -> Refusal | None:
        """The one way that a screen stores an entry. See `Match.replace` and `Match.revise`."""
        match = self.match
        if revising:
            refusal = match.revise(*entry)
        else:
            refusal = match.replace(replacing, *entry) if replacing else match.enter(*entry)
        if not refusal:
            row = match.last_row
            self.notice, self._may_erase = "", bool(row and row[0] == RESULT and not match.game.is_open)
        return refusal

    def expect_lull(self) -> None:
        """Nobody is about to press, so flash may be erased, which deafens the device for a moment."""
        self._may_erase = True

    def show_home(self) -> None:
        self.notice = ""
        self.store.shelve()
        self._navigator.show_home()

    def show_match(self, notice: str | None = None, keep_reader: bool = False) -> None:
        """Goes to the screen that the match's state calls for. A notice stays until the next entry."""
        match = self.match
        hooks = hooks_of(match.game.NAME)
        name = "final" if match.game.over and not match.recall(UNREAD) else hooks.screen_for(match)
        if COMPUTER_PLAYERS and match.is_alone:
            name = match.game.NAME + (".alone.table" if match.game.is_open else ".alone.review")
        self.notice = self.notice if notice is None else notice
        self._keeps_reader |= keep_reader
        self._navigator.show_only(name, match, hooks.usual_screens)

    def animate(self, frames: int, frame_ms: int) -> None:
        """Redraws as `frame` counts down to 0. Any press skips to the end."""
        self.frame, self._frame_ms, self._frame_at = frames, frame_ms, None

    @property
    def focus(self) -> str:
        names = [control.name for control in self.page.controls]
        for name in (self.screen.focus, self.page.likely):
            if name in names:
                return name
        return names[0] if names else ""

    @property
    def settled(self) -> bool:
        if COMPUTER_PLAYERS and self.screen.thoughts:
            return False
        return not (self._stale or self.frame or self.painter.busy)

    def step(self) -> int:
        """One short turn of the loop. Returns how many milliseconds it has nothing to do, input aside."""
        board = self.board
        board.keep_alive()
        while press := self.controls.next_press():
            self._handle(press[0], press[1])
        now = board.ticks()
        self.sound.keep_playing(now)
        self._run_timers(now)
        if self._stale or (self.painter.busy and board.watched):
            try:
                self._compose() if self._stale else self.painter.paint()
            except MemoryError:
                self.make_room()
            return 0
        if COMPUTER_PLAYERS and self.screen.thoughts and not self.frame:
            self._stale = self.screen.think()
            return 0
        if self.frame and self._frame_at is None:
            self._frame_at = ticks_add(now, self._frame_ms)
        self._use_lull(now)
        rest = ticks_diff(self._minute_at, now)
        rest = _until(self.sound.due, now, _until(self.controls.repeat_at, now, rest))
        rest = _until(self._frame_at, now, _until(self._quiet_at, now, rest))
        self.controls.resting_since = board.ticks()
        return 0 if self._stale else _until(self.screen.wake_at, now, rest)

    def _handle(self, key: str, at: int) -> None:
        self.inputs += 1
        self._may_erase = False
        self._quiet_at = ticks_add(at, _QUIET_MS)
        if self.frame:
            self.animate(0, 0)
            self._stale = True
            if key == TAP and not self.page.controls:  # it cannot have been aimed at what comes next
                self.sound.play(sound.IGNORED)
                return
        screen = self.screen
        reader = screen.reader()
        if screen.overhear(key):
            self._stale = True
        elif key in SEAT_KEYS:
            self._press_seat(key, at)
        elif key == "back":
            self.respond(sound.CLICK)
            screen.back()
        else:
            if self._stale:
                self._compose()
            self._choose(key, at) if key in (TAP, "ok") else self._move_focus(key)
        if self.screen is not screen or screen.reader() != reader:
            self.controls.moved_on()
        if self.inputs == 1:
            self.set_setting("faults", 0)

    def _press_seat(self, key: str, at: int) -> None:
        """Every press of a claim is heard. Any other counts once, and one too many starts no claim."""
        was_claim, was_asked = self.hears_claims, self.holds_seats
        self._keeps_reader, self._stale = False, True
        self.screen.seat(SEAT_KEYS.index(key), at)
        if not was_claim:
            self.controls.hush(SEAT_KEYS if was_asked and not self.holds_seats else (key,))

    def _choose(self, key: str, at: int) -> None:
        page, controls = self.page, self.controls
        control = page.control_at(*controls.point) if key == TAP else page.controls[self._focus_place()]
        if controls.is_stray(key, at, controls.point, control.name if control else ""):
            controls.ignore(key, at)
            self.sound.play(sound.IGNORED)
        elif control:
            if key == TAP:
                self.screen.focus = ""
            self._keeps_reader = False
            controls.guard(control)
            _, (x, y, width, height), action, _, _ = control
            self.respond(sound.CLICK, x + 4, y + height - 6, width - 8)
            action[0](*action[1:])

    def _focus_place(self) -> int:
        return [control.name for control in self.page.controls].index(self.focus)

    def _move_focus(self, key: str) -> None:
        page = self.page
        self.sound.play(sound.CLICK)
        if key in ROW_KEYS:
            from haedal.ui.rows import beyond

            self.screen.focus = beyond(page, self.focus, key == "down")
        else:
            place = self._focus_place() + (1 if key == "next" else -1)
            self.screen.focus = page.controls[place % len(page.controls)].name
        self.painter.show(page.with_focus(self.focus))

    def respond(self, tune: tuple[int, ...], x: int = 0, y: int = HEIGHT - 3, width: int = WIDTH) -> None:
        """Answers a press before any work is done: by ear, or with the sound off by eye."""
        self.sound.play(tune)
        if not self.sound.enabled and self.board.watched:
            self.painter.blink(x, y, width, 3)
        self._stale = True

    def _run_timers(self, now: int) -> None:
        if self._frame_at is not None and ticks_diff(now, self._frame_at) >= 0:
            self.animate(self.frame - 1, self._frame_ms)
            self._stale = True
        screen = self.screen
        if screen.wake_at is not None and ticks_diff(now, screen.wake_at) >= 0:
            screen.wake_at = None
            screen.wake()
            self._stale = True
        if ticks_diff(now, self._minute_at) >= 0:
            self._minute_at = ticks_add(self._minute_at, _MINUTE_MS)
            self._stale |= self.screen.count_minute()

    def make_room(self) -> None:
        """A heap with no piece large enough is mended by starting the picture afresh, once a press."""
        if self._mended_at == self.inputs:
            raise MemoryError("the heap is full")
        self._mended_at, self._stale = self.inputs, True
        print("Short of memory on", *[screen.name for screen in self.stack])
        self.page.items.clear()
        self.painter.reset()
        self._navigator.sweep()

    def _compose(self) -> None:
        self._stale, self._littered = False, True
        page, screen = self.painter.new_page(), self.screen
        reader = screen.reader()
        if not (self._keeps_reader and (screen.turns or reader is not None)):
            self.reader, self._keeps_reader = reader, False
        if self.view == PLAYERS:
            page.turn_to(self.reader or 0)
        self._navigator.draw(page)
        if page.facing != self.page.facing:
            self.controls.expect_turn(self.board.ticks())
        self.page = page
        self.painter.show(page.with_focus(self.focus if "ok" in self.board.keys else page.likely))

    def _use_lull(self, now: int) -> None:
        """Does the chores that can wait. With none to do it must allocate nothing, or garbage piles up."""
        quiet = self._quiet_at is not None and ticks_diff(now, self._quiet_at) >= 0
        if quiet:
            self._quiet_at = None
        if self._may_erase and not self.frame and self.sound.due is None:
            self._may_erase = False
            self._tidy()
        elif quiet and not self.stack[0].hears_claims and self.screen.wake_at is None:
            self._tidy()
        if self._littered:
            self._littered = False
            if self.screen.painted():
                self._stale = True
            self._navigator.sweep()
            self._navigator.load_ahead()
        if self.store.problems != self._told and len(self.stack) == 1:
            from haedal.screens.trouble import tell

            tell(self, self._told)
            self._told, self._stale = list(self.store.problems), True
        if self._quiet_at is None and (charge := self.board.battery()) != self._charge:
            from haedal.screens.charge import tell_of_charge

            self._stale |= tell_of_charge(self, self._charge, charge)
            self._charge = charge
        line = self.board.read_line()
        if line and line.strip().startswith("haedal"):  # other programs probe serial ports too
            self._answer_computer(line)
            self._navigator.sweep()  # before the screen is drawn again, which needs the room

    def _answer_computer(self, line: str) -> None:
        from haedal.transfer import answer

        self._show_pause()
        answer(self.board, line, self.store.tape.blank())

    def _tidy(self) -> None:
        if self.store.wants_tidy:
            self._show_pause()
            self.store.tidy()

    def _show_pause(self) -> None:
        """The store calls this too, before an erase that cannot wait."""
        from haedal.ui.pause import show_pause

        self.board.keep_alive()
        self.sound.play(())
        show_pause(self.painter, self.page.facing, self.text("pause.saving"))
        if self.board.watched:
            self.painter.finish()
        self._stale = True
