"""The fullest that the heap gets: every stack of screens over every game and Home, with a USB export at each.

The simulator finds the stacks by trying each kind of control on each screen. The emulated Pico walks there.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from haedal.hardware import SEAT_KEYS
from haedal.store.journal import Store
from haedal.transfer import REQUEST
from host_sim.bench import rig
from host_sim.bench.figures import Figure, Findings
from host_sim.bench.plan import Plan
from host_sim.boards import BOARDS
from host_sim.demo import Rules, VirtualTable
from host_sim.device import Device
from host_sim.emulator import drives
from host_sim.emulator.image import FlashImage
from host_sim.emulator.pico import Pico
from host_sim.emulator.trace import Trace
from host_sim.flash import Flash
from host_sim.hand import steps_to
from host_sim.script import Press, Step, Wait
from host_sim.text.language import tr

_NAMES = {
    "ko": [
        family + "해달별" + last
        for family, last in zip("김이박최정강조윤장임", "님꽃빛봄솔결샘울담늘", strict=True)
    ],
    "en": [
        "Wilhelmin",
        "Maximilia",
        "Guillermo",
        "Bartholom",
        "Anastasia",
        "Gwendolyn",
        "Alexandra",
        "Frederick",
        "Josephine",
        "Sebastian",
    ],
}
_DEALS, _MOVES_IN, _QUICK_PATHS = 35, 30, 3
_RULES: dict[str, Rules] = {"sasakki": {"limit": _DEALS + 2}, "sasakki-follow": {"limit": _DEALS + 2}}
_MOST_VIEWS = 7  # of one stack: a screen may take several presses before it opens the next
_DEEPEST = 6
_HOME = "home"  # a start beside the demos: Home, with a long match of Sasakki waiting
_GAP_MS = 650

Stack = tuple[str, ...]
Path = tuple[tuple[tuple[Step, ...], Stack], ...]  # each move, and the stack that it leads to


@dataclass
class Walk:
    free: dict[Stack, int]
    faults: list[str]


def measure(plan: Plan) -> Findings:
    found = Findings()
    starts = [*plan.demos, *[_HOME] * ("sasakki" in plan.demos)]
    cases = [(name, lang) for name in starts for lang in plan.languages]
    for (name, lang), walk in zip(cases, plan.each(lambda case: _search(plan, *case), cases), strict=True):
        stack = min(walk.free, key=walk.free.__getitem__, default=())
        note = tr("of {count} stacks: {stack}", count=len(walk.free), stack=" > ".join(stack))
        free = walk.free[stack] / 1024 if stack else None
        found.figures.append(
            Figure(f"lowest_free_heap {name} {lang}", free, "KB", plan.budgets.free_kb, True, note)
        )
        found.faults += [f"{name}, {lang}: {fault}" for fault in walk.faults]
    return found


def _search(plan: Plan, name: str, lang: str) -> Walk:
    flash = drives.saves(plan.image)
    in_a_long_match(flash, "sasakki" if name == _HOME else name, lang)
    opening = ("menu", "home") if name == _HOME else ()
    model = plan.image.model
    paths = sorted(deepest_paths(flash, model.board, opening, model.has_players), key=len, reverse=True)
    return _walk(rig.holding(plan.image, flash), paths[:_QUICK_PATHS] if plan.quick else paths)


def in_a_long_match(flash: Flash, name: str, lang: str) -> None:
    store, names = Store(flash.log, flash.archive), tuple(_NAMES[lang])
    store.put("names", names[:4])
    store.put("roster", names)
    device = Device(storage=flash, seed=rig.SEED, lang=lang, watched=False)
    table = VirtualTable(name, device, rig.SEED, _RULES.get(name))
    for _ in table.moves() if name in _RULES else islice(table.moves(), _MOVES_IN):
        deal = getattr(device.app.store.match and device.app.match.game, "deal", None)
        if table.stage.said["deal"] > _DEALS and (name == "sasakki" or (deal and deal.window_open)):
            break


def deepest_paths(
    flash: Flash, board: str = "pico", opening: tuple[str, ...] = (), players: bool = False
) -> list[Path]:
    """Between them they pass through every stack over the first screen, or the one after `opening`."""

    def after(path: Path) -> Device:
        device = Device(board, flash.copy(), seed=rig.SEED, watched=False, players=players)
        for move, _ in path:
            device.play(move)
        return device

    root: Path = ()
    for control in opening:
        root += (((*steps_to(after(root), control, BOARDS[board].has_touch), Wait(_GAP_MS)), ()),)
    found: dict[Stack, Path] = {}
    seen, views, waiting = set(), Counter[Stack](), deque[Path]([root])
    while waiting:
        path = waiting.popleft()
        for move in list(_moves(after(path))):
            device = after((*path, (move, ())))
            stack = tuple(screen.name for screen in device.app.stack)
            view = (stack, *(control.name for control in device.app.page.controls))
            repeats = max(Counter(stack).values()) > 2
            is_over = 1 < len(stack) <= _DEEPEST and (stack[0] == _HOME) == bool(opening)
            if is_over and not repeats and view not in seen and views[stack] < _MOST_VIEWS:
                seen.add(view)
                views[stack] += 1
                waiting.append((*path, (move, stack)))
                found.setdefault(stack, waiting[-1])
    paths = list(found.values())
    return [path for path in paths if not any(other[: len(path)] == path != other for other in paths)]


def _moves(device: Device) -> Iterator[tuple[Step, ...]]:
    """One control for each thing that the screen can do, and two seats' buttons."""
    kinds: dict[object, str] = {}
    for name, _, action, *_ in device.app.page.controls:
        kinds.setdefault(tuple(map(_kind, action)), name)
    for name in kinds.values():
        yield (*steps_to(device, name, device.board.has_touch), Wait(_GAP_MS))
    for key in SEAT_KEYS[:2]:
        yield (Press((key,)), Wait(_GAP_MS))


def _kind(part: object) -> object:
    """A function by its code, a screen by its name, and nothing of a rank, a seat or a letter."""
    if isinstance(part, str):
        return part if part.isascii() and part.islower() and len(part) > 1 else ""
    return getattr(part, "__code__", "")


def _walk(image: FlashImage, paths: list[Path]) -> Walk:
    walk = Walk({}, [])
    with Pico(image, exact_stamps=True) as pico:
        for path in paths:
            pico.power_off()
            pico.trace = Trace()
            pico.power_on(image)
            pico.settle()
            pico.run(_GAP_MS + image.model.preload_ms)  # so that it has loaded all that it will
            for move, stack in path:
                pico.play(move)
                pico.run(0 if stack else image.model.preload_ms)  # and what Home leads to
                if stack not in walk.free:
                    pico.send(REQUEST + "\n")
                    if not pico.run_until_printed("haedal end", within_ms=20_000):
                        walk.faults.append(tr("no export over {stack}", stack=" > ".join(stack)))
                    pico.run(_GAP_MS)
                free = pico.trace.readings[-1].free
                walk.free[stack] = min(free, walk.free.get(stack, free))
            if pico.trace.readings[-1].inputs != len(path):
                walk.faults.append(tr("an input was lost on the way to {stack}", stack=" > ".join(stack)))
            short = [line for line in pico.trace.serial if line.startswith("Short of memory")]
            walk.faults += [f"{' > '.join(path[-1][1])}: {line}" for line in pico.trace.failures + short]
    return walk
