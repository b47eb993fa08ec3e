"""Presses, holds, taps, waits and pulls the plug at random, and notes whatever goes wrong.

Blind presses would hardly ever finish a deal, so most inputs aim at a control. The monkey's mood decides
which: one that it has seldom tried, or one that moves the match on.
"""

import random
import traceback
from collections import Counter

from haedal.hardware import HEIGHT, SEAT_KEYS, WIDTH
from haedal.rules import GAMES, events
from haedal.rules.sasakki.cards import RANKS, card, colour_tens
from haedal.screens.keyboard import NAME_LENGTH, NAME_WIDTH
from haedal.view.style import BOLD
from host_sim.hand import steps_to
from host_sim.script import Hold, Press, Tap, Wait
from tests.fuzz.inspected import InspectedDevice
from tests.fuzz.invariants import EXITS, export_faults, lasting_state

# board, and whether a touch chip answers
CONTROLS = {
    "pico": ("pico", True),
    "pico-keys": ("pico", False),
    "explorer": ("explorer", False),
    "waveshare": ("waveshare", True),
}
_LONG_NAMES = ("Wwmmmmmmmm", "뷁뷁뷁뷁뷁뷁뷁", "Gjpqyjgqpy", "Maximilian")

_DETOURS = {"undo", "menu", "help", "back", "change", "withdraw", "home", "settings", "history", "dice"}
_DETOURS |= {"misdeal", "abandon", "end", "new-match", "players", "other", "counts", "missing", "flip"}
_SHARES = {"sasakki": 4, "horror": 2}  # of the new tables, beside one for any other game
_LONGEST_WAY_HOME = 40


class Monkey:
    def __init__(self, controls, lang, seed):
        board, self.touch = CONTROLS[controls]
        self.chance = random.Random(seed)
        self.device = InspectedDevice(board, seed=seed)
        self.device.board.has_touch = self.touch
        self.inputs = 0
        self.entered = Counter()  # (game, kind of event)
        self.finished = set()  # games
        self.house_rules = set()  # (game, rule, value), of matches that were played
        self._tried = Counter()
        self._explored = set()
        self._head = None
        self._choose(lang)
        if seed % 2:
            self._wear_in()

    def _wear_in(self):
        """The longest names that the keyboard allows, and a fault on record."""
        measure = self._app.page.measure
        names = [
            next(name[:end] for end in range(NAME_LENGTH, 0, -1) if measure(name[:end], BOLD) <= NAME_WIDTH)
            for name in _LONG_NAMES
        ]
        self._app.store.put("names", tuple(names))
        for _ in range(2):
            self.device.recover(MemoryError("memory allocation failed, allocating 4096 bytes"))

    def run(self, inputs):
        while self.inputs < inputs:
            if self.chance.random() < 0.2:
                self._survive(self._new_table)
            aim, stretch = self.chance.choice(((self._explore, 40), (self._play_on, 80)))
            moves = {aim: 80, self._blind: 10, self._race: 5, self._wait: 3, self._restart: 0.7}
            moves |= {self._go_home: 0.5, self._paint: 0.5}
            moves |= {} if self.device.board.charge is None else {self._change_charge: 1}
            for move in self.chance.choices(list(moves), list(moves.values()), k=stretch):
                self._survive(move)
        self._survive(self._restart)
        return self

    def _survive(self, move):
        try:
            move()
            self._check_new_screen()
            self._follow_match()
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            self.device.note(f"{error!r} in {place.name}", traceback.format_exc(-6))
            self.device.finger(None)
            self.device.restart()

    @property
    def _app(self):
        return self.device.app

    @property
    def _has_keys(self):
        return "ok" in self.device.board.keys

    @property
    def _offered(self):
        return [control[0] for control in self._app.page.controls]

    def _do(self, *steps):
        self.inputs += sum(not isinstance(step, Wait) for step in steps)
        self.device.play(steps)
        while not self._offered:  # the die is in the air
            self.device.wait(70)

    def _choose(self, name):
        self._tried[self._app.screen.name, name] += 1
        by_touch = self.touch and (self.chance.random() < 0.9 or not self._has_keys)
        self._do(*map(self._as_the_glass_lies, steps_to(self.device, name, by_touch)))

    def _as_the_glass_lies(self, step):
        """Taps in the self-test can convince the device that its glass is mirrored."""
        mirror = self._app.controls.mirror
        if not isinstance(step, Tap):
            return step
        return Tap(
            WIDTH - 1 - step.x if mirror & 1 else step.x, HEIGHT - 1 - step.y if mirror & 2 else step.y
        )

    def _new_table(self):
        """Sets up the game least played so far, in any way and by any rules."""
        self._go_home()
        self._choose(min(GAMES, key=lambda game: self._tried["home", game] / _SHARES.get(game, 1)))
        for _ in range(self.chance.randrange(3)):
            self._choose("way" if "way" in self._offered else "count")
        self._choose("rules")
        for _ in range(self.chance.randrange(12)):
            self._explore()
            if len(self._app.stack) < 3:
                return
        if not self._has_keys:
            self._go_back_to(("setup", "home"))
        self._do(*[Press(("back",))] * (len(self._app.stack) - 2))
        while self._app.screen.name in ("setup", "choose"):
            self._choose(self.chance.choice([name for name in self._offered if name.startswith("start")]))

    def _go_back_to(self, names):
        while self._app.screen.name not in names:
            self._choose(next(name for name in ("throw-away", *EXITS) if name in self._offered))

    def _change_charge(self):
        self.device.board.charge = self.chance.choice((100, 57, 10, 3, 0))
        self._do(Wait(2000))

    def _explore(self):
        screen, names = self._app.screen.name, self._offered
        weights = [(1 + self._tried[screen, name]) ** -2 for name in names]
        self._choose(self.chance.choices(names, weights)[0])

    def _play_on(self):
        names = self._offered
        if self._app.screen.name == "sasakki.follow" and self.chance.random() < 0.8:
            names = [name for name in self._legal_ranks() + ["pass"] if name in names] or names
        weights = [0.02 if name in _DETOURS else 4 if name == self._app.page.likely else 1 for name in names]
        self._choose(self.chance.choices(names, weights)[0])

    def _legal_ranks(self):
        deal, turn = self._app.screen.referee.deal, self._app.screen.referee.turn
        return [
            name
            for rank, name in enumerate(RANKS)
            if not all(deal.check((events.PLAY, turn, *colour_tens((card(rank),), red))) for red in (0, 1))
        ][:3]

    def _blind(self):
        chance, keys = self.chance, self.device.board.keys
        step = chance.choice(
            (
                Press((chance.choice(keys),)),
                Press(tuple(chance.sample(keys, chance.randint(2, 4)))),
                Hold(chance.choice(keys), chance.choice((30, 500, 2000))),
                Tap(chance.randrange(WIDTH), chance.randrange(HEIGHT)),
            )
        )
        self._do(*chance.choice(([step], [step, Wait(chance.randint(2, 200)), step])))

    def _race(self):
        """Seat buttons close together, at times with another input among them."""
        steps = []
        for _ in range(self.chance.randint(1, 4)):
            key = self.chance.choice(SEAT_KEYS * 3 + ("ok", "back"))
            steps += [Press((key,)), Wait(self.chance.choice((2, 40, 300, 690, 710, 1200)))]
        self._do(*steps)

    def _wait(self):
        self._do(Wait(self.chance.choice((700, 2000, 16_000, 61_000, 600_000))))

    def _paint(self):
        self._app.painter.finish()

    def _restart(self):
        for kind, example in export_faults(self._app.store.match):
            self.device.note(kind, example)
        before = lasting_state(self._app)
        self.device.restart()
        if (after := lasting_state(self._app)) != before:
            self.device.note("a restart changed the match", (before, after))
        if self._app.store.problems:
            self.device.note("the store has problems", self._app.store.problems)

    def _go_home(self):
        by_back_key, path = self.chance.random() < 0.5 and self._has_keys, []
        while self._app.screen.name != "home":
            path.append(self._app.screen.name)
            if len(path) > _LONGEST_WAY_HOME:
                return self.device.note("no way home", path)
            if "throw-away" in self._offered:
                self._choose("throw-away")
            elif by_back_key and len(self._app.stack) > 1 and "home" not in self._offered:
                self._do(Press(("back",)))
            else:
                self._choose(next(name for name in EXITS if name in self._offered))
        return None

    def _check_new_screen(self):
        """The first time on a screen, `next` must visit all of its controls."""
        screen = self._app.screen
        if not self._has_keys:
            return
        if screen.name in self._explored or (screen.name.endswith(".alone.table") and screen.wake_at):
            return
        self._explored.add(screen.name)
        offered, visited = self._offered, set()
        for _ in range(len(offered) + 1):
            self._do(Press(("next",)))
            visited.add(self._app.focus)
        if self._app.screen is screen and set(offered) - visited:
            self.device.note("the keys miss a control", set(offered) - visited)

    def _follow_match(self):
        match = self._app.store.match
        if not match or not match.last or (match.number, match.last) == self._head:
            return
        self._head, game = (match.number, match.last), match.game
        self.entered.update((game.NAME, event[0]) for event in match.last)
        self.house_rules.update((game.NAME, *rule) for rule in game.rules.items())
        if game.over:
            self.finished.add(game.NAME)
        if match.last_row or game.over or self.chance.random() < 0.05:
            for kind, example in export_faults(match):
                self.device.note(kind, example)
