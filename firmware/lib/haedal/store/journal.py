"""The store: settings and matches that survive a power cut at any instant."""

from __future__ import annotations

from haedal import loader
from haedal.rules import new_game
from haedal.store import segment
from haedal.store.codec import encode
from haedal.store.match import Match
from haedal.store.segment import MATCH, REDO, RESERVE, SETTING, SIZE, TEXT, VERSION
from haedal.store.state import State, size_of
from haedal.store.tape import SPARE, Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from haedal.rules.game import HouseRules
    from haedal.store.codec import Values

_SETTINGS_LIMIT = 2300  # the rest of a checkpoint is for a match to grow, and the store's own settings
_FRAMING = 10  # the most that a record adds to its values: kind, length, link and checksum
_ACKNOWLEDGED = "#known"  # a setting of the store's own


class Store:
    """`problems` lists what the screen should say: "damaged", "newer", "cannot-save" and "crowded"."""

    def __init__(
        self, log: Any, archive: Any, on_pause: Callable[[], None] | None = None, read_only: bool = False
    ) -> None:
        self.problems: list[str] = []
        self.tape = Tape(log, archive)
        self.on_pause = on_pause
        self._match: Match | None = None
        self._shelved_over = False
        self._flaws: list[int] = []
        self.read_flash()
        if read_only or log is None or "newer" in self.problems:
            self.tape.stop_saving()
            if not read_only:
                self.report("cannot-save")

    def read_flash(self) -> None:
        tape = self.tape
        self.state = State()
        self.stuck = tape.archive is None  # the log cannot be archived
        self.filled = False  # saving has stopped because the current match fills the archive
        spare_version, archived, _ = segment.read_header(tape.fetch(SPARE))
        fresh = not spare_version and not segment.used(tape.data) and tape.is_erased()
        version, number, _ = segment.read_header(tape.fetch())
        usual = version == VERSION >= spare_version and archived < number
        if usual:
            tape.number = number
            tape.end = self.state.replay(tape.data, number)
        if self.state.flaws or not (usual or fresh):
            loader.load("store.recovery").recover(self)
        # Starting an erased log erases nothing, so it can wait for the first record.
        self.unfinished = not tape.end and not tape.is_erased()
        for address in self.state.flaws:
            self.report_damage(address)
        self.check_crowding()

    def get(self, key: str, default: Any = None) -> Any:
        return self.state.settings.get(key, default)

    def put(self, key: str, value: Values) -> None:
        old = self.get(key)
        if value == old:
            return
        growth = len(encode(value)) - len(encode(old or ()))
        if (old is None or growth > 0) and size_of(self.state.checkpoint()) + growth > _SETTINGS_LIMIT:
            raise ValueError("the settings are too large")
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

    def shelve(self) -> None:
        """Frees the match's memory until `match` is next asked for."""
        if self._match and self.tape.unsaved is None:
            self._shelved_over, self._match = self._match.game.over, None

    @property
    def is_under_way(self) -> bool:
        """Whether a new match would cut one short."""
        mark = self.state.bookmark
        over = self._match.game.over if self._match else self._shelved_over
        return bool(mark and (mark.head or mark.redo)) and not over

    def start_match(self, game_name: str, rules: HouseRules, names: Sequence[str]) -> Match:
        game = new_game(game_name, rules, len(names))
        if self._match:
            self._match.read_only = True
            self._match = None
        self._match = Match(self, loader.load("store.upkeep").start_match(self, game, tuple(names)), game)
        return self._match

    def match_numbers(self) -> list[int]:
        return loader.load("store.browse").match_numbers(self)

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
        in_flash = address < (self.tape.number + 1) * SIZE
        if in_flash and address not in self._flaws and address not in self.get(_ACKNOWLEDGED, ()):
            self._flaws = self._flaws[-15:] + [address]
            self.report("damaged")

    def acknowledge(self) -> None:
        """The table has seen "damaged": the damage met so far is not reported again."""
        flaws, self._flaws = self._flaws, []
        self.withdraw("damaged")
        if flaws:
            self.append(SETTING, (_ACKNOWLEDGED,) + (self.get(_ACKNOWLEDGED, ()) + tuple(flaws))[-16:])

    def append(self, kind: int, values: Values, parent: int | None = None) -> int:
        """Stores a record and returns its address. An entry begins with the distance back to `parent`."""
        tape = self.tape
        payload = encode(values)
        if len(payload) > segment.LONGEST_PAYLOAD:
            raise ValueError("too long to store")
        if tape.unsaved is None and tape.room < len(payload) + _FRAMING:
            loader.load("store.upkeep").make_room(self, kind == MATCH and not values[1])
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
        return tape.room < RESERVE and not self.stuck and not self.is_full if tape.end else self.unfinished

    def tidy(self) -> None:
        """Moves the log to the archive, if that is wanted. Keys are not scanned meanwhile."""
        if self.wants_tidy:
            loader.load("store.upkeep").tidy(self)

    def stop_saving(self) -> None:
        if self.tape.unsaved is None:
            self.tape.stop_saving()
        self.report("cannot-save")

    @property
    def _span(self) -> int:
        """How many archived segments the current match has."""
        mark = self.state.bookmark
        return self.tape.number - mark.first if mark and self.tape.archive else 0

    @property
    def is_full(self) -> bool:
        """Whether archiving the log would give up the start of the current match."""
        return self._span >= max(1, self.tape.slots - 2)

    def check_crowding(self) -> None:
        if self._span and self._span >= (self.tape.slots - 2) * 3 // 4:
            self.report("crowded")
        else:
            self.withdraw("crowded")
