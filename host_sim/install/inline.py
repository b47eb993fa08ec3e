"""Writes the firmware's whole-number constants into the code that uses them, before it is compiled.

On a Pico every name costs heap for as long as the board runs, and every import costs a garbage collection.
`micropython.const` does this within one module; this does it across modules, and leaves the source plain.
It also drops the imports that only type checkers need. Every line keeps its number, for tracebacks.
"""

import ast
from collections.abc import Callable, Iterator
from functools import lru_cache

# A module's source by its dotted name, or None if it is not the firmware's
Sources = Callable[[str], str | None]

_ARITHMETIC = (ast.Constant, ast.Name, ast.Load, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


def constants_of(module: str, sources: Sources) -> dict[str, int]:
    """The module's own whole-number constants, and those that it imports."""
    return dict(_constants(sources(module) or "", sources))


@lru_cache(maxsize=512)
def _constants(source: str, sources: Sources) -> dict[str, int]:
    tree = ast.parse(source)
    known: dict[str, int] = {}
    stored = [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    for statement in tree.body:
        match statement:
            case ast.ImportFrom(module=str(module), names=aliases):
                wanted = [alias for alias in aliases if alias.name.isupper() and not alias.asname]
                offered = constants_of(module, sources) if wanted else {}
                known |= {alias.name: offered[alias.name] for alias in wanted if alias.name in offered}
            case ast.Assign([ast.Name(name)], value) if name.isupper() and stored.count(name) == 1:
                parts = list(ast.walk(value))
                if all(isinstance(part, _ARITHMETIC) for part in parts) and all(
                    part.id in known for part in parts if isinstance(part, ast.Name)
                ):
                    number = eval(ast.unparse(value), {}, known)
                    if type(number) is int:
                        known[name] = number
    return known


def inline(source: str, sources: Sources) -> str:
    tree = ast.parse(source)
    values = dict(_constants(source, sources))
    imports = [statement for statement in tree.body if isinstance(statement, ast.ImportFrom)]
    for statement in imports:
        for alias in statement.names:
            for name, number in constants_of(f"{statement.module}.{alias.name}", sources).items():
                values[f"{alias.asname or alias.name}.{name}"] = number

    edits: list[tuple[ast.stmt | ast.expr, str]] = []
    needed: set[str] = set()
    inlined: set[str] = set()
    private = {}  # a private constant's definition goes, unless an f-string needs it
    for statement in tree.body:
        match statement:
            case (
                ast.ImportFrom(module="__future__")
                | ast.Assign([ast.Name("TYPE_CHECKING")])
                | ast.If(ast.Name("TYPE_CHECKING"), orelse=[])
            ):
                edits.append((statement, ""))
            case ast.Assign([ast.Name(name)]) if name.startswith("_") and name in values:
                private[name] = statement
            case _:
                for use in _uses(statement, values, needed):
                    name = ast.unparse(use)
                    inlined.add(name.partition(".")[0])
                    edits.append((use, f"({values[name]})"))
    edits += [(line, f"{name} = {values[name]}" if name in needed else "") for name, line in private.items()]
    unused = (inlined | values.keys()) - needed
    for statement in imports:
        names = [alias for alias in statement.names if (alias.asname or alias.name) not in unused]
        if len(names) < len(statement.names):
            edits.append(
                (statement, ast.unparse(ast.ImportFrom(statement.module, names, 0)) if names else "")
            )
    return _apply(source, edits)


def _uses(node: ast.AST, values: dict[str, int], needed: set[str]) -> Iterator[ast.expr]:
    """Each place where a constant is read. Every other name that is read goes into `needed`."""
    match node:
        case ast.JoinedStr():  # before Python 3.12, what is inside has no true position
            needed |= {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        case ast.Name(name, ast.Load()):
            if name in values:
                yield node
            else:
                needed.add(name)
        case ast.Attribute(ast.Name(owner), name, ast.Load()) if f"{owner}.{name}" in values:
            yield node
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _uses(child, values, needed)


def _apply(source: str, edits: list[tuple[ast.stmt | ast.expr, str]]) -> str:
    lines = source.encode().split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        joined = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [joined] + [b""] * (last - first)
    return b"\n".join(lines).decode()
