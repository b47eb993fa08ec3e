"""A measured figure beside its budget."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Figure:
    """A value of None could not be measured, and fails its budget."""

    name: str
    value: float | None
    unit: str
    budget: float | None = None
    at_least: bool = False
    note: str = ""

    @property
    def holds(self) -> bool | None:
        if self.budget is None:
            return None
        if self.value is None:
            return False
        return self.value >= self.budget if self.at_least else self.value <= self.budget

    def as_json(self) -> dict[str, Any]:
        limit = "at_least" if self.at_least else "at_most"
        value = None if self.value is None else round(self.value, 3)
        return {"value": value, "unit": self.unit, limit: self.budget, "pass": self.holds, "note": self.note}


@dataclass
class Findings:
    """What one part of the benchmark found."""

    figures: list[Figure] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # tracebacks, lost inputs, a different outcome
    slowest: list[dict[str, Any]] = field(default_factory=list)

    @property
    def holds(self) -> bool:
        return not self.faults and all(figure.holds is not False for figure in self.figures)


def percentile(values: Iterable[float], percent: int) -> float | None:
    """By nearest rank, so it is always a value that was measured."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1] if ordered else None
