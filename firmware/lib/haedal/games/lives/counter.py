"""Each player's lives, on a panel that faces them and has its own steps."""

from __future__ import annotations

from adafruit_ticks import ticks_add

from haedal import sound
from haedal.hardware import SEAT_KEYS, UPRIGHT
from haedal.rules import events
from haedal.rules.lives.game import changes_in
from haedal.screens.playing import Playing
from haedal.text import signed
from haedal.ui.widgets import TARGET, places
from haedal.view.page import GAP
from haedal.view.style import CLEAR, GOLD, HUGE, INK, LARGE, NARROW, RED, TINT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.app import App
    from haedal.rules.events import Event
    from haedal.rules.lives.game import Lives
    from haedal.view.page import Page

RUN_MS = 3000  # steps with no longer a gap are one change
_STEPS = (-1, 1, -5, 5)  # in the keys' order. The total comes after them
_LABELS = ("−", "+", "−5", "+5")
# Made once, since CircuitPython searches all its names each time that it makes a string
_STEP_NAMES = [[f"{key}{step:+d}" for step in _STEPS] for key in SEAT_KEYS]
_SIDE = 76  # the depth of a panel at the left or the right
_STEP = 38  # the width of a step
_WORDS = 19  # the height of the line under the total


class Counter(Playing):
    """The life counter's table. Nothing turns, and a change is one tap."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game: Lives = self.match.game  # type: ignore[assignment]
        self._seat = 0  # of the latest step, or of the button that was last pressed
        self._step_taken = -1  # the latest, where the keys' gold rests
        self._jumps: list[int] = []  # by seat, what an entry from another screen has just changed
        self._run = 0  # what the latest steps add up to, even past a bound
        self._run_from = 0  # the total before them
        self._run_entry = self.match.last  # the match's last entry, for as long as the run goes on
        self._before = self._game.totals  # as last drawn, so that a notice can go to whom it is about

    @property
    def _running(self) -> int:
        """Any other entry, or an undo, ends the run."""
        return self._run if self.match.last is self._run_entry else 0

    def chair(self, seat: int) -> int:
        """The side of the device that a seat is on."""
        return 2 * seat if self._game.seats == 2 else seat

    def draw(self, page: Page) -> None:
        count, totals = self._game.seats, self._game.totals
        if totals != self._before:
            self._jumps = [now - before for now, before in zip(totals, self._before)]
            self._seat = [bool(jump) for jump in self._jumps].index(True)
            self.wake_at = ticks_add(self.app.board.ticks(), RUN_MS)
        self._before = totals
        x, y, width, height = page.room
        is_upright = self.app.view == UPRIGHT
        left, right = [(_SIDE + GAP) * (count > seats and not is_upright) for seats in (2, 3)]
        page.room = (x + left, y, width - left - right, height)
        half = (height - TARGET) // 2 - GAP
        top, bottom = page.take(half), page.take(-half)
        sides = [bottom, (x, y, _SIDE, height), top, (x + width - _SIDE, y, _SIDE, height)]
        if is_upright:
            sides = places(top, (count + 1) // 2) + places(bottom, count // 2)
        for seat in range(count):
            side = 0 if is_upright else self.chair(seat)
            _, _, width, height = box = sides[seat if is_upright else side]
            page.face(side, box)
            self._draw_panel(page, seat, *((height, width) if side & 1 else (width, height)))
        page.face()
        # The keys start on this panel, and Prev leads from there to the menu.
        first = (len(_STEPS) + 1) * self._seat
        page.controls[:] = page.controls[first:] + page.controls[:first]
        self._draw_tools(page)
        if "ok" in self.app.board.keys:
            page.likely, page.top = f"{SEAT_KEYS[self._seat]}{self._step_taken:+d}", "menu"

    def _draw_panel(self, page: Page, seat: int, width: int, height: int) -> None:
        """A change stands beside the name for a moment. A notice takes the place of the name."""
        colour, is_out = self.colours[seat], seat not in self._game.in_play
        run, notice = (self._running, self.notice) if seat == self._seat else (0, "")
        page.surface((0, 0, width, height), INK if is_out else colour + TINT)
        height -= _WORDS
        is_stacked = height >= 2 * TARGET and width < 6 * _STEP  # the fives are over the ones
        edge = _STEP * (1 if is_stacked else 2)
        said = self.text("lives.out", name=self.names[seat]) if is_out else self.names[seat]
        run = run or (self._jumps[seat] if self._jumps else 0)
        if run and not notice:
            notice = said + " " + signed(run)
        if page.measure(notice, NARROW) > width - 2 * GAP:
            notice = notice.partition(":")[0] if ":" in notice else signed(run)
        page.write(notice or said, (GAP, height - 1, width - 2 * GAP, 16), GOLD if notice else colour)
        box, total = (edge, 0, width - 2 * edge, height - 2), self.hooks.total(self._game.totals[seat])
        page.figure(total, box, RED if is_out else WHITE, HUGE)
        for step, label, name in zip(_STEPS, _LABELS, _STEP_NAMES[seat]):
            is_one = abs(step) == 1
            x, y, tall = _STEP * (is_one and not is_stacked), TARGET * (is_one and is_stacked), height
            tall = (height - TARGET if is_one else TARGET) if is_stacked else tall
            x = x if step < 0 else width - _STEP - x
            page.write(label, (x, y, _STEP, tall), colour, LARGE if is_one else CLEAR)
            page.control(name, (x, y, _STEP, tall), (self._step, seat, step))
        page.control(SEAT_KEYS[seat], box, (self.app.open, "lives.several", seat, self.chair(seat)))

    def _draw_tools(self, page: Page) -> None:
        """Pictures, which read the same from every side."""
        match = self.match
        several = (self.app.open, "lives.several", self._seat, self.chair(self._seat))
        tools = (
            ("undo", match.can_undo, (self.undo,)),
            ("redo", True, (self.redo,)) if match.can_redo else ("several", True, several),
            ("menu", True, (self.app.open, "menu")),
        )
        left, middle, right = places(page.room, 3)
        for (name, offered, action), box in zip(tools, (left, right, middle)):
            if offered:
                page.surface(box)
                x, y, width, height = box
                page.sprite(
                    "m-players" if name == "several" else "m-" + name, x + width // 2 - 8, y + height // 2 - 8
                )
                page.control(name, box, action)

    def seat(self, seat: int, at: int) -> None:
        """Takes the keys to that player's panel or, with no keys, opens their larger steps.

        Of two players, the second has button 3 as well as 2.
        """
        chosen = 1 if (self._game.seats, seat) == (2, 2) else seat
        if chosen < self._game.seats:
            self.seat_tone(seat)
            self._seat, self._run, self._step_taken = chosen, 0, -1
            self.app.show_match("")
            if "ok" not in self.app.board.keys:
                self.app.open("lives.several", chosen, self.chair(chosen))

    def reopened(self, entry: tuple[Event, ...]) -> None:
        for seat, _ in changes_in(entry[-1])[:1]:
            self._seat = seat

    def rewound(self) -> None:
        self._run = 0

    def wake(self) -> None:
        """The end of a run is the lull that an erase has waited for."""
        self._run, self._jumps = 0, []
        self.app.expect_lull()

    def _step(self, seat: int, step: int) -> None:
        """Stores the run so far in place of its last entry, so that one undo takes all of it back."""
        app, match, game = self.app, self.match, self._game
        app.controls.repeat()
        self._step_taken, self._jumps = step, []
        if seat != self._seat:
            self._seat, self._run = seat, 0
        total, run = game.totals[seat], self._running + step
        if not self._running:
            self._run_from = total
        stored, due = total - self._run_from, game.bounded(self._run_from + run) - self._run_from
        if due != stored:
            entry = ((events.CHANGE, seat, due),) if due else ()
            app.commit(entry, revising=bool(stored))
            if seat not in game.in_play:
                app.sound.play(sound.FANFARE if game.over else sound.HAUNTING)
        self._run, self._run_entry, self._before = run, match.last, game.totals
        self.wake_at = ticks_add(app.board.ticks(), RUN_MS)
        if game.over:
            app.show_match()


SCREEN = Counter
