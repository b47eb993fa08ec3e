"""Walks a source, and replaces parts of it so that every line keeps its number."""

import ast
from functools import lru_cache

Edit = tuple[ast.stmt | ast.expr, str]


@lru_cache(maxsize=1024)
def walk(tree: ast.AST) -> tuple[ast.AST, ...]:
    """Remembered, since each tree is asked many questions."""
    return tuple(ast.walk(tree))


def apply(source: str, edits: list[Edit]) -> str:
    lines = source.encode().split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        joined = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [joined] + [b""] * (last - first)
    return b"\n".join(lines).decode()
