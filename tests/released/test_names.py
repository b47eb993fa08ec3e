"""A program written against the release keeps working: see released-api.txt."""

import importlib
import inspect
import re
import sys
from unittest import mock

import pytest

from host_sim.install.link import RELEASED
from tests.boards.conftest import MODULES

LINES = RELEASED.read_text("utf-8").splitlines()
ENTRY = re.compile(r"([\w.]+):([\w.]+)(?:\((.*)\))?")
RELEASED = {}
for module, name, arguments in (ENTRY.fullmatch(line).groups() for line in LINES if line[0] != "#"):
    RELEASED.setdefault(module, {})[name] = arguments


def load(name):
    if not name.startswith("boards."):
        return importlib.import_module(name)
    with mock.patch.dict(sys.modules, {module: mock.MagicMock() for module in [*MODULES.split(), "board"]}):
        return importlib.import_module(name)


def is_set_on_instances(owner, name):
    """A dataclass's field, or what one of its methods assigns."""
    classes = [base for base in getattr(owner, "__mro__", ()) if base.__module__ != "builtins"]
    return any(
        name in inspect.get_annotations(base)
        or re.search(rf"self\.{name}\b[^=\n(]* = ", inspect.getsource(base))
        for base in classes
    )


def breach(module, name, arguments):
    *path, last = name.split(".")
    owner = getattr(module, path[0], None) if path else module
    if not hasattr(owner, last):
        return None if arguments is None and is_set_on_instances(owner, last) else "is gone"
    if arguments is None:
        return None
    if not callable(getattr(owner, last)):
        return "cannot be called"
    released = arguments.split(", ") if arguments else []
    now = [
        parameter
        for parameter in inspect.signature(getattr(owner, last)).parameters.values()
        if parameter.name != "self"
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    if [parameter.name for parameter in now[: len(released)]] != released:
        return f"takes {[parameter.name for parameter in now]}, not {released}"
    needed = [parameter.name for parameter in now[len(released) :] if parameter.default is parameter.empty]
    return f"now needs {needed}" if needed else None


@pytest.mark.parametrize("name", RELEASED)
def test_every_name_is_there_with_its_arguments(name):
    module = load(name)
    breaches = {entry: breach(module, entry, arguments) for entry, arguments in RELEASED[name].items()}
    assert {entry: found for entry, found in breaches.items() if found} == {}


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("dump_all", None), ("JSONDecoder.read", None), ("loads", "text"), ("dump", "obj"), ("__name__", "")],
)
def test_a_breach_is_noticed(name, arguments):
    assert breach(load("json"), name, arguments)
