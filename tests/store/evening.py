"""An evening as a list of steps, each with what must be on show after it according to a plain model."""

import functools
import random
from dataclasses import dataclass, field
from pathlib import Path

from haedal.rules import events, new_game, sheet
from haedal.store.journal import Store
from host_sim.flash import BLOCK, SECTOR, Flash
from host_sim.records.replay import replay
from tests.rules.random_matches import state_of

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = ("김해달", "박별님", "Ada", "이구름")
SETTINGS = ("language", "roster", "minutes", "dice")
GAMES_REMEMBERED = range(4)
SCORED_DEAL = ((events.DEAL, 1), (events.RESULT, 0, 1, 2, 3, 0, 2))


@functools.cache
def example(name):
    played = replay((EXAMPLES / f"{name}.txt").read_bytes())
    assert played.fault is None
    return played


def followed_deal():
    return example("sasakki-followed-deal").events


def small_flash(slots=5, alignment=3 * SECTOR):
    """A short ring, so that one evening goes all the way round it."""
    return Flash((slots + 4) * BLOCK, alignment)


def switch_on(flash, **options):
    return Store(flash.log, flash.archive, **options)


def play_deal(store, deal=None):
    for event in deal or followed_deal():
        assert store.match.enter(event) is None
    store.tidy()


def roster(count):
    return tuple(f"손님해달{number:02}" for number in range(count))


@dataclass
class ModelMatch:
    game_name: str
    rules: dict
    names: tuple
    entries: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    memory: dict = field(default_factory=dict)

    def shown(self):
        game = new_game(self.game_name, self.rules, len(self.names))
        played = [event for entry in self.entries for event in entry]
        rows = [row for row in map(game.apply, played) if row]
        return {
            "names": self.names,
            "events": played,
            "rows": rows[::-1],
            "game": state_of(game),
            "last": self.entries[-1] if self.entries else (),
            "can_redo": bool(self.undone),
            "memory": [self.memory.get(key) for key in GAMES_REMEMBERED],
        }


def shown_by(match):
    return {
        "names": match.names,
        "events": list(match.events()),
        "rows": list(match.rows()),
        "game": state_of(match.game),
        "last": match.last,
        "can_redo": match.can_redo,
        "memory": [match.recall(key) for key in GAMES_REMEMBERED],
    }


class Evening:
    """`views[n]` is what is on show after n steps, and `matches[n]` is how match n was left."""

    def __init__(self):
        self.steps = []
        self.views = [({}, 0, None)]
        self.matches = {}
        self._settings = {}
        self.match = None

    def add(self, action, *arguments):
        match, number = self.match, len(self.matches)
        if action == "put":
            self._settings[arguments[0]] = arguments[1]
        elif action == "start":
            self.match, number = ModelMatch(*arguments), number + 1
        elif action == "enter":
            match.entries.append(arguments)
            match.undone.clear()
        elif action == "undo":
            match.undone.append(match.entries.pop())
        elif action == "redo":
            match.entries.append(match.undone.pop())
        elif action == "rename":
            match.names = arguments[0]
        elif action == "remember":
            match.memory[arguments[0]] = arguments[1]
        if self.match:
            self.matches[number] = self.match.shown()
        self.steps.append((action, *arguments))
        self.views.append((dict(self._settings), number, self.matches.get(number)))


class Table:
    """The store, worked as the app works it."""

    def __init__(self, flash, **options):
        self.store = switch_on(flash, **options)

    @property
    def problems(self):
        return [problem for problem in self.store.problems if problem != "crowded"]

    def do(self, action, *arguments):
        if action == "start":
            self.store.start_match(*arguments)
        elif action == "enter":
            assert self.store.match.enter(*arguments) is None
        else:
            getattr(self.store if action in ("put", "tidy") else self.store.match, action)(*arguments)

    def view(self):
        store, match = self.store, self.store.match
        settings = {key: store.get(key) for key in SETTINGS if store.get(key)}
        return (settings, match.number, shown_by(match)) if match else (settings, 0, None)

    def earlier_matches(self):
        return {number: shown_by(self.store.open_match(number)) for number in self.store.match_numbers()[:-1]}


@functools.cache
def evening_of(matches, roster_size, seed=1):
    """Every kind of step in every game. Each third match never rests, so the log fills in mid-deal."""
    chance, evening = random.Random(seed), Evening()
    evening.add("put", "language", ("ko",))
    evening.add("put", "roster", roster(roster_size))
    for number in range(matches):
        rests = number % 3 != 2
        kind = number % 4
        if kind == 1:
            played = example("horror-match")
            evening.add("start", "horror", played.game.rules, NAMES)
            evening.add("remember", 0, chance.getrandbits(20))
            _play(evening, played.events, chance, rests)
            evening.add("remember", 1, chance.getrandbits(20))
        elif kind == 3:
            evening.add("start", "lives", {"start": 40}, NAMES[:3])
            changes = [(events.CHANGE, chance.randrange(3), chance.choice((1, -1))) for _ in range(60)]
            _play(evening, changes, chance, rests)
        else:
            evening.add("start", "sasakki", {"until": "deals", "limit": 14}, NAMES)
            _play(evening, [*SCORED_DEAL * 12, *followed_deal(), (events.PAY, 0, 1, 5)], chance, rests)
            evening.add("rename", (*NAMES[:3], f"Guest {number}"))
            first = sheet.result_of(evening.match.shown()["rows"][-1])
            _play(evening, [*followed_deal(), events.amend(1, first, ())], chance, rests)
    return evening


def _play(evening, played, chance, rests):
    match = evening.match
    game = new_game(match.game_name, match.rules, len(match.names))
    for event in match.shown()["events"]:
        game.apply(event)
    while played:
        size = chance.choice((1, 1, 2, 6))
        entry, played = played[:size], played[size:]
        evening.add("enter", *entry)
        for event in entry:
            game.apply(event)
        luck = chance.random()
        if luck < 0.1:
            steps = min(chance.randint(1, 3), len(match.entries))
            for action in ["undo"] * steps + ["redo"] * (steps - 1):
                evening.add(action)
            evening.add("enter", *entry)
        elif luck < 0.2:
            evening.add("put", chance.choice(("minutes", "dice")), (len(evening.steps),))
        if rests and not game.is_open:
            evening.add("tidy")
