"""The store: settings and matches that survive a power cut at any instant."""

from __future__ import annotations

from haedal import loader
from haedal.rules import new_game
from haedal.store import segment
from haedal.store.codec import encode
from haedal.store.match import Match
from haedal.store.segment import REDO, RESERVE, SETTING, TEXT, VERSION
from haedal.store.state import NOT_ADDED_UP, PROGRESS, State
from haedal.store.state import size_of as size_of
from haedal.store.tape import SPARE, Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from haedal.rules.game import HouseRules
    from haedal.store.codec import Values
    from haedal.store.start import Start

_FRAMING = 10  # the most that a record adds to its values: kind, length, link and checksum


class Store:
    """`problems` lists what the screen should say: "damaged", "newer", "cannot-save" and "crowded"."""

    def __init__(
        self, log: Any, archive: Any, on_pause: Callable[[], None] | None = None, read_only: bool = False
    ) -> None:
        self.problems: list[str] = []
        self.tape = Tape(log, archive)
        self.on_pause = on_pause
        self._match: Match | None = None
        self.flaws: list[int] = []  # the addresses of damage that the table has yet to see
        self.read_flash()
        if read_only or log is None or "newer" in self.problems:
            self.tape.stop_saving()
            if not read_only:
                self.report("cannot-save")

    def read_flash(self) -> None:
        tape = self.tape
        self.state = State()
        self.stuck = tape.archive is None  # the log cannot be archived
        self.filled = False  # saving has stopped because the ring is full
        self.is_full = False  # archiving the log would give up something that a bookmark holds
        spare_version, archived, _ = segment.read_header(tape.fetch(SPARE))
        fresh = not spare_version and not segment.used(tape.data) and tape.is_erased()
        version, number, _ = segment.read_header(tape.fetch())
        usual = 0 < version <= VERSION >= spare_version and archived < number
        if usual:
            tape.number = number
            tape.end = self.state.replay(tape.data, number)
        if self.state.flaws or not (usual or fresh):
            loader.load("store.recovery").recover(self)
        # Starting an erased log erases nothing, so it can wait for the first record.
        self.unfinished = not tape.end and not tape.is_erased()
        tape.is_old = version == 1 and tape.end > 0
        mark = self.state.bookmark
        self.outdated = tape.is_old or bool(mark and mark.season == NOT_ADDED_UP)  # `tidy` upgrades it
        for address in self.state.flaws:
            self.report_damage(address)
        self.check_crowding()

    def get(self, key: str, default: Any = None) -> Any:
        return self.state.settings.get(key, default)

    def put(self, key: str, value: Values) -> None:
        old = self.get(key)
        if value == old:
            return
        if old is None or len(encode(value)) > len(encode(old)):
            loader.load("store.checkpoint").check(self.state, old or (), value)
        self.append(SETTING, (key,) + value)

    def keep_crash(self, text: str) -> None:
        loader.load("store.upkeep").keep_crash(self, text)

    def crash(self) -> str | None:
        return loader.load("store.upkeep").crash(self)

    @property
    def match(self) -> Match | None:
        if self._match is None and self.state.bookmark:
            try:
                self._match = Match(self, self.state.bookmark)
            except ValueError:  # a game or a house rule that this firmware lacks
                self.report("newer")
        return self._match

    def shelve(self, for_good: bool = False) -> None:
        """Notes where the match stands, for the home screen, and frees its memory until it is asked for."""
        match = self._match
        if match:
            if match.can_undo or match.can_redo:
                match.remember(PROGRESS, () if match.game.over else match.game.progress)
            match.read_only = for_good
            if for_good or self.tape.unsaved is None:
                self._match = None

    @property
    def is_under_way(self) -> bool:
        """Whether a new match of the current game would cut one short."""
        mark, match = self.state.bookmark, self._match
        if not (mark and (mark.head or mark.redo)):
            return False
        return not match.game.over if match else mark.memory.get(PROGRESS) != ()

    def start_match(
        self, game_name: str, rules: HouseRules, names: Sequence[str], start: Start | None = None
    ) -> Match:
        """Takes the place of that game's match. The other games' matches wait."""
        game = new_game(game_name, rules, len(names))
        self.shelve(True)
        start = start or loader.load("store.start").Start(self, game_name)
        self._match = Match(self, start.begin(self, game, tuple(names)), game)
        return self._match

    def resume(self, game_name: str) -> Match | None:
        """Makes that game's latest match the current one."""
        return loader.load("store.switching").resume(self, game_name)

    def match_numbers(self) -> list[int]:
        return sorted(loader.load("store.browse").bookmarks(self))

    def open_match(self, number: int) -> Match:
        """Raises ValueError if the match is not stored, or cannot be read at all."""
        return loader.load("store.browse").open_match(self, number)

    def report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def withdraw(self, problem: str) -> None:
        if problem in self.problems:
            self.problems.remove(problem)

    def report_damage(self, address: int) -> None:
        loader.load("store.damage").report(self, address)

    def acknowledge(self) -> None:
        """The table has seen "damaged": the damage met so far is not reported again."""
        loader.load("store.damage").acknowledge(self)

    def append(self, kind: int, values: Values, parent: int | None = None) -> int:
        """Stores a record and returns its address. An entry begins with the distance back to `parent`."""
        tape = self.tape
        payload = encode(values)
        if len(payload) > segment.LONGEST_PAYLOAD:
            raise ValueError("too long to store")
        size = len(payload) + _FRAMING
        if tape.unsaved is None and tape.room < size:
            loader.load("store.upkeep").make_room(self, size)
        while True:
            address = tape.next_address
            link = encode(() if parent is None else (parent and address - parent,))
            try:
                # Without flash, only what undo and redo read back is worth the memory.
                if tape.unsaved is None or kind <= REDO or kind == TEXT:
                    tape.append(kind, link + payload)
                break
            except OSError:
                self.stop_saving()
        self.state.apply(address, kind, values)
        return address

    @property
    def wants_tidy(self) -> bool:
        tape = self.tape
        if tape.unsaved is not None:
            return False
        can_move = not (self.stuck or self.is_full)
        return self.outdated or (tape.room < RESERVE and can_move if tape.end else self.unfinished)

    def tidy(self) -> None:
        """Moves the log to the archive, if that is wanted. Keys are not scanned meanwhile."""
        if self.wants_tidy:
            loader.load("store.upkeep").tidy(self)

    def stop_saving(self) -> None:
        if self.tape.unsaved is None:
            self.tape.stop_saving()
        self.report("cannot-save")

    def check_crowding(self) -> None:
        loader.load("store.ring").check_crowding(self)
