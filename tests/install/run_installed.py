"""Plays timelines on the modules as the installer rewrites them. It runs in a process of its own.

It reads a pickle of the modules and the runs, and writes one of what happened in each: see linked.py.
"""

import __future__

import gc
import io
import pickle
import sys
from contextlib import redirect_stdout
from functools import cache
from importlib.machinery import ModuleSpec
from types import SimpleNamespace
from unittest import mock

import adafruit_ticks  # noqa: F401

from host_sim.simulated.seeded import Seeded

modules, hardware, folder, assets, runs = pickle.load(sys.stdin.buffer)
loads, held = [], set()


def in_memory():
    return frozenset(modules.keys() & sys.modules.keys())


@cache
def compiled(name):
    # As on a board, annotations are never evaluated.
    return compile(modules.get(name, ""), name, "exec", __future__.annotations.compiler_flag)


class _Bitmap(bytearray):
    def fill(self, value):
        pass


class Drive:
    """Imports from `modules`, and notes what is in memory after each import."""

    def find_spec(self, name, path, target=None):
        is_package = any(other.startswith(name + ".") for other in modules)
        if name in modules or is_package:
            return ModuleSpec(name, self, is_package=is_package)
        if name.startswith("haedal."):
            raise ImportError(f"{name} is not on the drive")
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        loads.append(module.__name__)
        module.__file__ = f"{folder}/{module.__name__.rpartition('.')[2]}/__init__.mpy"
        exec(compiled(module.__name__), vars(module))
        held.add(in_memory())


def power_on():
    """Loads what code.py and the real board do, over hardware that does nothing."""
    for name in set(loads):
        sys.modules.pop(name, None)
    loads.clear()
    held.clear()
    from boards.installed.device import Device

    import haedal.heap
    import haedal.main  # noqa: F401

    board = Device()
    board.assets, board.display.rotation, board.small_heap = assets, 0, True
    board.make_painter()


def play(log, archive, seed, watched, opens, actions):
    power_on()
    from boards.installed.stand_in import Device

    from haedal.app import App

    world = {"log": log, "archive": archive, "assets": assets, "dice": Seeded(seed).byte, "watched": watched}
    world |= {"calls": [], "keys": [], "lines": [], "finger": None, "now": 0}
    app = App(Device(world))
    if opens:
        app.open(opens)
    for at, kind, *facts in actions:
        while world["now"] < at or kind == "Snap":
            rest = app.step()
            if rest and world["now"] == at:
                break
            world["now"] = min(at, world["now"] + rest)
        if kind == "Snap":
            world["calls"].append(("shot", facts))
        elif kind == "Line":
            world["lines"] += facts
        elif kind in ("KeyDown", "KeyUp"):
            world["keys"].append((facts[0], kind == "KeyDown", at))
        elif kind in ("TouchDown", "TouchUp"):
            world["finger"] = tuple(facts) or None
    return SimpleNamespace(calls=world["calls"], loads=list(loads), held=set(held), at_the_end=in_memory())


sys.meta_path.insert(0, Drive())
sys.modules |= {name: mock.MagicMock() for name in hardware}
sys.modules["ulab"].numpy.zeros = lambda size, dtype: bytearray(size)
sys.modules["displayio"].Bitmap = lambda *_: _Bitmap(3)
gc.collect = int  # CPython frees what is let go anyway, and a collection is slow
results = []
for run in runs:
    with redirect_stdout(io.StringIO()) as printed:
        results.append(play(*run))
    results[-1].printed = printed.getvalue()
pickle.dump(results, sys.stdout.buffer)
