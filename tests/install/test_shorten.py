import sys
import types

from host_sim.install.link.shorten import shorten

BASE = """
class Base:
    def __init__(self, opening):
        self._total = opening

    def _add(self, amount, times=1):
        self._total += amount * times
"""
CHILD = """
from base import Base

class Child(Base):
    def play(self, points):
        self._last = points
        self._add(points, times=2)
        return self._last, getattr(self, "_spelled", 0), f"{self._shown}"

    _spelled, _shown = 7, 8
"""


def test_names_are_shared_but_never_within_one_family(monkeypatch):
    short = shorten({"base": BASE, "child": CHILD, "other": "_alone = 1\n"}, kept=("Child", "play"))
    for name, text in short.items():
        monkeypatch.setitem(sys.modules, name, types.ModuleType(name))
        exec(text, vars(sys.modules[name]))
    child = sys.modules["child"].Child(10)
    assert child.play(3) == (3, 7, "8")
    assert sorted(vars(child).values()) == [3, 16]
    assert short["other"] == "_0 = 1\n"
    assert not any(name in "".join(short.values()) for name in ("_total", "_add", "_last", "amount"))
    assert short["child"].count("\n") == CHILD.count("\n")


def test_a_name_set_from_another_module_is_not_one_of_the_objects_own():
    owner = "class Seat:\n    def __init__(self):\n        self._score = 7\n"
    short = shorten({"owner": owner, "other": "def mark(seat):\n    seat._seen = True\n"}, ("Seat", "mark"))
    names = {}
    exec(short["owner"] + short["other"], names)
    seat = names["Seat"]()
    names["mark"](seat)
    assert sorted(vars(seat).values()) == [True, 7]


def test_what_a_boards_code_asks_of_an_object_keeps_its_name():
    """The object may be CircuitPython's, and the name also one of the firmware's own."""
    sources = {"ours": "def start(bus):\n    return bus\n", "user": "def send(it):\n    return it.bus\n"}
    assert ".bus" not in shorten(sources)["user"]
    sources["boards.common.user"] = sources.pop("user")
    assert ".bus" in shorten(sources)["boards.common.user"]
