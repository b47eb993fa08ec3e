"""Keeps a small heap tidy. A desktop has no need of it, and its imports are slow to repeat."""

from __future__ import annotations

import gc
import sys

_SMALL_HEAP = sys.implementation.name != "cpython"


def collect() -> None:
    if _SMALL_HEAP:
        gc.collect()


def loaded(package: str) -> list[str]:
    return [name for name in sys.modules if name.startswith(package)] if _SMALL_HEAP else []


def unload(names: list[str]) -> None:
    """Lets these modules' code be collected, once no object of theirs is in use."""
    for name in names:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if package in sys.modules:
            delattr(sys.modules[package], child)
