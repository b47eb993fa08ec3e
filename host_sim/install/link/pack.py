"""Puts the modules that no other program names in one folder, under numbers. haedal.loader finds them."""

import ast
from collections.abc import Collection

from haedal.loader import checksum
from host_sim.install.link.edits import Edit, apply

FOLDER = "lib/h"


def numbers(modules: Collection[str], named: set[str]) -> dict[str, str]:
    """The new name of each module that is neither named nor a package of one that is."""
    staying = {".".join(name.split(".")[:end]) for name in named for end in range(1, name.count(".") + 2)}
    moving = [name for name in sorted(modules) if name.startswith("haedal.") and name not in staying]
    return {name: f"_{number}" for number, name in enumerate(moving)}


def short_name(module: str, numbers: dict[str, str]) -> str:
    """As little of its dotted name as tells it from the others."""
    parts = module.split(".")
    endings = (".".join(parts[start:]) for start in reversed(range(len(parts))))
    return next(end for end in endings if sum(f".{name}".endswith(f".{end}") for name in numbers) == 1)


def pack(sources: dict[str, str], numbers: dict[str, str]) -> dict[str, str]:
    packed = {numbers.get(name, name): _redirected(text, numbers) for name, text in sources.items()}
    marks = [checksum(name.removeprefix("haedal.")) for name in numbers]
    table = b"".join(marks)
    if any(table.find(mark) != place * len(mark) for place, mark in enumerate(marks)):
        raise ValueError("two modules' names have one checksum: rename the newer")
    packed["haedal"] += f"import sys; sys.path.insert(0, {'/' + FOLDER!r}); PACKED = {table!r}\n"
    return packed


def _redirected(source: str, numbers: dict[str, str]) -> str:
    edits: list[Edit] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            moved = [alias for alias in node.names if f"{node.module}.{alias.name}" in numbers]
            rest = [alias for alias in node.names if alias not in moved]
            lines = [
                f"import {numbers[f'{node.module}.{one.name}']} as {one.asname or one.name}" for one in moved
            ]
            if rest:
                lines.append(ast.unparse(ast.ImportFrom(numbers.get(node.module, node.module), rest, 0)))
            if moved or node.module in numbers:
                edits.append((node, "; ".join(lines)))
    return apply(source, edits)
