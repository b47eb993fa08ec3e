"""Reads a record: its heading at once, and its events one at a time, so that faults come in line order."""

from collections.abc import Iterator

from haedal.rules import GAMES
from host_sim.records.faults import Fault, Unreadable, listed, quoted
from host_sim.records.forms import Event
from host_sim.records.grammar import Grammar
from host_sim.records.house_rules import HouseRules, names_a_setting, read_rule, read_until
from host_sim.records.names import read_names
from host_sim.records.source import numbered_lines, words_of
from host_sim.records.vocabulary import means

Line = tuple[int, str]

_HEADINGS = ("players", "rule", "until")


class Record:
    """Raises a Fault for the heading when it is made, and for later lines as `events` reaches them."""

    def __init__(self, text: str) -> None:
        lines = [line for line in numbered_lines(text) if words_of(line[1])]
        start, self.game = _find_game(lines)
        self.names: list[str] = []
        self.rules: HouseRules = {}
        self._grammar = Grammar(self.game)
        for line in lines[:start]:
            self._check_title(line)
        start += 1
        while start < len(lines) and self._is_heading(lines[start][1]):
            self._take_heading(lines[start])
            start += 1
        self._body = lines[start:]

    @property
    def seats(self) -> int:
        return len(self.names) or 4

    def events(self) -> Iterator[tuple[int, Event]]:
        """(line number, event). An AMEND comes without the result that it replaces."""
        for number, line in self._body:
            try:
                event = self._grammar.event(line)
            except Unreadable as fault:
                raise self._misplaced(number, line) or Unreadable(fault.message, number) from None
            yield number, event

    def _is_event(self, line: str) -> bool:
        try:
            self._grammar.event(line)
        except Unreadable:
            return False
        return True

    def _is_heading(self, line: str) -> bool:
        # A player may be called Rule.
        return _first_word(line) in _HEADINGS and not self._is_event(line)

    def _read_heading(self, line: str) -> tuple[list[str], HouseRules]:
        first, *rest = words_of(line)
        if first.casefold() == "players":
            return read_names(line.partition(first)[2], self.game), {}
        return [], (read_rule if first.casefold() == "rule" else read_until)(self.game, rest)

    def _take_heading(self, line: Line) -> None:
        try:
            names, rules = self._read_heading(line[1])
        except Unreadable as fault:
            raise Unreadable(fault.message, line[0]) from None
        self.rules |= rules
        if names and self.names:
            raise Unreadable("The players have been named already.", line[0])
        if names:
            self.names = names
            self._grammar = Grammar(self.game, self.seats, names)

    def _check_title(self, line: Line) -> None:
        """Anything may stand above the game line, except what would have counted below it."""
        number, text = line
        if self._is_heading(text):
            try:
                self._read_heading(text)
            except Unreadable:
                if not names_a_setting(self.game, words_of(text)):
                    return
        elif not self._is_event(text):
            return
        raise Unreadable(
            f'{quoted(text)} belongs below the "game" line. If it is a title, put # before it.', number
        )

    def _misplaced(self, number: int, line: str) -> Fault | None:
        """The fault of a line that belongs to a heading, found among the events."""
        if _game_named(line):
            return Unreadable('A record holds one match, and this is a second "game" line.', number)
        if _first_word(line) not in _HEADINGS:
            return None
        try:
            self._read_heading(line)
        except Unreadable as fault:
            return Unreadable(fault.message, number)
        return Fault("not-now", f'"{_first_word(line)}" must come before the first event.', number)


def _first_word(line: str) -> str:
    return words_of(line)[0].casefold()


def _game_named(line: str) -> str | None:
    words = words_of(line)
    return next((game for game in GAMES if means(words[:1], "game") and means(words[1:], game)), None)


def _find_game(lines: list[Line]) -> tuple[int, str]:
    for index, (_, line) in enumerate(lines):
        if game := _game_named(line):
            return index, game
    choices = listed([f'"game {game}"' for game in GAMES], "or")
    for number, line in lines:
        if means(words_of(line)[:1], "game"):
            raise Unreadable(f"{quoted(line)} names no game. Write {choices}.", number)
    if lines:
        raise Unreadable(f"A record starts with {choices}, not {quoted(lines[0][1])}.", lines[0][0])
    raise Unreadable(f"The record is empty. It starts with {choices}.", 1)
