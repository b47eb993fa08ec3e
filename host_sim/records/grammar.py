"""Matches one line against a game's forms.

Names may hold spaces and look like keywords, so every reading is tried, and a line with two is refused.
For a line with none, the reading that got furthest explains what is wrong.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from haedal.rules.horror.table import PURGES, SPIRITS
from haedal.rules.sasakki.cards import plain_tens
from host_sim.records.cards import read_card
from host_sim.records.faults import Unreadable, listed, quoted
from host_sim.records.forms import FORMS, Event
from host_sim.records.source import words_of
from host_sim.records.vocabulary import SKIES, spellings

_MOST_DIGITS = 9
_END = "the end of the line"
_UNSIGNED = re.compile("[0-9]+")
_SIGNED = re.compile("[+-] ?[0-9]+")

# What a slot finds at one place in a line: each value, with the number of words that it takes up
Readings = Iterator[tuple[Any, int]]


class _Slot:
    """A part of a form. `wanted` names it in messages."""

    wanted: list[str]

    def read(self, words: list[str]) -> Readings:
        raise NotImplementedError


class _Phrases(_Slot):
    def __init__(self, phrases: list[tuple[list[str], int | None]], wanted: list[str]) -> None:
        self.wanted = wanted
        self._by_first_word: dict[str, list[tuple[list[str], int | None]]] = {}
        for phrase, value in phrases:
            self._by_first_word.setdefault(phrase[0], []).append((phrase, value))

    def read(self, words: list[str]) -> Readings:
        for phrase, value in self._by_first_word.get(words[0].casefold(), ()):
            if [word.casefold() for word in words[: len(phrase)]] == phrase:
                yield value, len(phrase)


def _one_of(keywords: dict[str, int | None]) -> _Slot:
    phrases = [(phrase, value) for keyword, value in keywords.items() for phrase in spellings(keyword)]
    return _Phrases(phrases, [f'"{keyword}"' for keyword in keywords])


def _place_in(keywords: Sequence[str]) -> _Slot:
    return _one_of({keyword: place for place, keyword in enumerate(keywords) if keyword})


def _seat(seats: int, names: Sequence[str]) -> _Slot:
    spelled = [(str(seat + 1), seat) for seat in range(seats)] + list(zip(names, range(seats), strict=False))
    wanted = f"a seat (1 to {seats}{', or a name from the players line' if names else ''})"
    return _Phrases([(name.casefold().split(), seat) for name, seat in spelled], [wanted])


class _Number(_Slot):
    def __init__(self, pattern: re.Pattern[str], wanted: str) -> None:
        self.wanted = [wanted]
        self._pattern = pattern

    def read(self, words: list[str]) -> Readings:
        length = 2 if words[0] in ("+", "-") else 1
        if self._pattern.fullmatch(" ".join(words[:length])):
            text = "".join(words[:length])
            if len(text.lstrip("+-0")) > _MOST_DIGITS:
                raise Unreadable(f"The number {quoted(text)} is too large.")
            yield int(text), length


class _Cards(_Slot):
    wanted = ["cards"]

    def read(self, words: list[str]) -> Readings:
        cards = tuple(read_card(word) for word in words)
        if plain_tens(cards):
            raise Unreadable(
                "A ten needs its colour or suit, since red tens make the teams: R10, B10 or D10."
            )
        yield cards, len(words)


class _Attempt:
    """One line's readings, and how far the failed ones came."""

    def __init__(self, words: list[str]) -> None:
        self._words = words
        self._furthest = 0
        self._wanted: list[str] = []
        self._cause: Unreadable | None = None

    def values(self, parts: list[tuple[_Slot, bool]], at: int = 0) -> Iterator[tuple[Any, ...]]:
        """Every way to fill `parts` (each a slot, and whether it is optional) from word `at` to the end."""
        if not parts:
            if at == len(self._words):
                yield ()
            else:
                self.fail(at, [_END])
            return
        slot, optional = parts[0]
        for value, length in self._readings(slot, at):
            for rest in self.values(parts[1:], at + length):
                yield rest if value is None else (value, *rest)
        if optional:
            for rest in self.values(parts[1:], at):
                yield (None, *rest)

    def _readings(self, slot: _Slot, at: int) -> list[tuple[Any, int]]:
        try:
            readings = list(slot.read(self._words[at:])) if at < len(self._words) else []
        except Unreadable as cause:
            self.fail(at, [], cause)
            return []
        if not readings:
            self.fail(at, slot.wanted)
        return readings

    def fail(self, at: int, wanted: list[str], cause: Unreadable | None = None) -> None:
        if at > self._furthest:
            self._furthest, self._wanted, self._cause = at, [], None
        if at == self._furthest:
            self._wanted += wanted
            self._cause = self._cause or cause

    def fault(self) -> Unreadable:
        if self._cause:
            return self._cause
        at, words = self._furthest, self._words
        wanted = listed(sorted(dict.fromkeys(self._wanted), key=lambda one: one == _END), "or")
        where = f"after {quoted(' '.join(words[:at]))}" if at else "first"
        found = quoted(words[at]) if at < len(words) else "nothing"
        return Unreadable(f"Expected {wanted} {where}, but found {found}.")


class Grammar:
    """The event lines of one game, at one table."""

    def __init__(self, game: str, seats: int = 4, names: Sequence[str] = ()) -> None:
        slots = {
            "SEAT": _seat(seats, names),
            "NUMBER": _Number(_UNSIGNED, "a whole number"),
            "CHANGE": _Number(_SIGNED, "a gain or loss with its sign (+3, -3)"),
            "CARDS": _Cards(),
            "SKY": _place_in(SKIES),
            "KIND": _place_in(SPIRITS),
            "PURGE": _place_in(PURGES),
            "TIMES": _one_of({"1": 1, "2": 2, "4": 4}),
        }

        def part(word: str) -> tuple[_Slot, bool]:
            return slots[word.rstrip("?")] if word.isupper() else _one_of({word: None}), word.endswith("?")

        self._forms = [([part(word) for word in form.split()], make) for form, make in FORMS[game]]
        self._known: dict[str, Event] = {}  # most lines of a long record repeat

    def event(self, line: str) -> Event:
        if line not in self._known:
            self._known[line] = self._match(words_of(line))
        return self._known[line]

    def _match(self, words: list[str]) -> Event:
        attempt = _Attempt(words)
        found = set()
        for parts, make in self._forms:
            for values in attempt.values(parts):
                try:
                    found.add(make(*values))
                except Unreadable as cause:
                    attempt.fail(len(words) + 1, [], cause)
        if len(found) > 1:
            raise Unreadable("With these players' names the line can be read in two ways. Use seat numbers.")
        if not found:
            raise attempt.fault()
        return found.pop()
