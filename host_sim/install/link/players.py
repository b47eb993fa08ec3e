"""Takes out what a first Pico goes without: the computer players, and the faster painting."""

import ast
import re

from host_sim.install.link.edits import Edit, apply

_MODULES = re.compile(
    r"(haedal\.(players|rules\.(chance|whole|\w+\.(whole|view|face_up))|(screens|games\.\w+)\.(alone|chair)"
    r"|view\.ready_\w+)|boards\.common\.(pio_display|queued_painter))(\.|$)"
)
STRINGS = ("computer.txt", "alone.txt", "guide.txt")
_FLAGS = ("COMPUTER_PLAYERS", "FAST_PAINTING")


def is_theirs(module: str) -> bool:
    return bool(_MODULES.match(module))


def without_players(source: str) -> str:
    """Drops each `if FLAG:` and `if FLAG and ...:`, and the flags' imports."""
    edits: list[Edit] = []
    waiting: list[ast.AST] = [ast.parse(source)] if any(flag in source for flag in _FLAGS) else []
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.If) and (flag := ast.unparse(node.test).partition(" and ")[0]) in _FLAGS:
            if node.orelse:
                raise ValueError(f"line {node.lineno}: `if {flag}` can have no `else`")
            edits.append((node, "pass"))
        elif isinstance(node, ast.ImportFrom) and any(alias.name in _FLAGS for alias in node.names):
            names = [alias for alias in node.names if alias.name not in _FLAGS]
            edits.append((node, ast.unparse(ast.ImportFrom(node.module, names, 0)) if names else "pass"))
        else:
            waiting += ast.iter_child_nodes(node)
    return apply(source, edits)
