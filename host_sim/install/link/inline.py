"""Writes the firmware's whole-number constants into the code that uses them, before it is compiled.

`micropython.const` does this within one module; this does it across modules, and leaves the source plain.
The definitions go, so a program on the board cannot import such a constant unless it comes through here too.
It also drops the imports that only type checkers need.
"""

import ast
from collections.abc import Callable
from functools import lru_cache

from host_sim.install.link.edits import Edit, apply, walk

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
    stored = [n.id for n in walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    for statement in [*_imports(tree), *tree.body]:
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


def _imports(tree: ast.Module) -> list[ast.ImportFrom]:
    """Those that run: at the top, and inside functions."""
    guarded = {line for part in tree.body if isinstance(part, ast.If) for line in part.body}
    return [node for node in walk(tree) if isinstance(node, ast.ImportFrom) and node not in guarded]


def inline(source: str, sources: Sources, package: str = "") -> str:
    """`package` is where `from . import` looks."""
    tree = ast.parse(source)
    values = dict(_constants(source, sources))
    imports = _imports(tree)
    for statement in imports:
        for alias in statement.names:
            for name, number in constants_of(f"{statement.module or package}.{alias.name}", sources).items():
                values[f"{alias.asname or alias.name}.{name}"] = number

    edits: list[Edit] = []
    reads = _Reads(values)
    for part in tree.body:
        match part:
            case (
                ast.ImportFrom(module="__future__")
                | ast.Assign([ast.Name("TYPE_CHECKING")])
                | ast.If(ast.Name("TYPE_CHECKING"), orelse=[])
            ):
                edits.append((part, ""))
            case ast.Assign([ast.Name(name)]) if name in values:
                edits.append((part, ""))
            case _:
                reads.visit(part)
    unused = (reads.modules - reads.others) | values.keys()
    for statement in imports:
        names = [alias for alias in statement.names if (alias.asname or alias.name) not in unused]
        if len(names) < len(statement.names):
            rest = ast.unparse(ast.ImportFrom(statement.module, names, statement.level))
            edits.append((statement, rest if names else "pass" if statement.col_offset else ""))
    return apply(source, edits + reads.edits)


class _Reads(ast.NodeTransformer):
    """Finds each place where a constant is read."""

    def __init__(self, values: dict[str, int]) -> None:
        self._values = values
        self.edits: list[Edit] = []
        self.modules: set[str] = set()  # that a constant was read from
        self.others: set[str] = set()  # every other name in use

    def _replace(self, node: ast.expr, name: str) -> ast.expr:
        self.edits.append((node, f"({self._values[name]})"))
        return ast.Constant(self._values[name])

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._values:
            return self._replace(node, node.id)
        self.others.add(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and (name := f"{node.value.id}.{node.attr}") in self._values:
            self.modules.add(node.value.id)
            return self._replace(node, name)
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Rewritten whole: before Python 3.12, what is inside an f-string has no true position."""
        before = len(self.edits)
        self.generic_visit(node)
        if len(self.edits) > before:
            self.edits[before:] = [(node, ast.unparse(node))]
        return node
