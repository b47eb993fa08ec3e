"""Lets the firmware's private names and parameters share a few short ones, before it is compiled.

CircuitPython keeps every distinct name in the heap for ever, and searches them all whenever a string is made.
Public names stay, and so does every line's number: a traceback's file and line still point at the source.
"""

import ast
import builtins
import io
import re
import tokenize
from itertools import count

_PRIVATE = re.compile(r"_[A-Za-z]\w*")


def shorten(sources: dict[str, str]) -> dict[str, str]:
    """`sources` are by dotted name, and are all the code that uses those names."""
    trees = {module: ast.parse(source) for module, source in sources.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    fixed = _spelled_out(nodes) | {"self", *dir(builtins)}

    private = {
        module: {name for name in _names(tree) - fixed if _PRIVATE.fullmatch(name)}
        for module, tree in trees.items()
    }
    # Such a name may be on any object or module, so it shares with no other.
    roaming = {name for name in _reached_from_outside(nodes) - fixed if _PRIVATE.fullmatch(name)}
    families = [roaming.union(*(private[one] for one in _lineage(module, trees))) for module in trees]
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)} - fixed - _public(nodes)
    functions = [
        _names(node) & parameters for node in nodes if isinstance(node, ast.FunctionDef | ast.Lambda)
    ]
    short = _share(families, "_") | _share(functions, "_p")
    return {module: _renamed(source, short) for module, source in sources.items()}


def _names(tree: ast.AST) -> set[str]:
    fields = (
        getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr", "name", "arg")
    )
    return {name for name in fields if isinstance(name, str)}


def _spelled_out(nodes: list[ast.AST]) -> set[str]:
    """Names whose spelling matters: keywords of calls, strings, and whatever is inside an f-string."""
    found: set[str] = set()
    for node in nodes:
        match node:
            case ast.keyword(str(name)) | ast.Constant(str(name)):
                found.add(name)
            case ast.JoinedStr():
                found |= _names(node)
    return found


def _reached_from_outside(nodes: list[ast.AST]) -> set[str]:
    """Imported names, and attributes of anything but `self`."""
    return {node.name for node in nodes if isinstance(node, ast.alias)} | {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self"
    }


def _public(nodes: list[ast.AST]) -> set[str]:
    """Names that are not only ever local: attributes, definitions, imports and globals."""
    found: set[str] = set()
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.alias(name, other):
                found.update(name.split("."), [other or name])
            case ast.ImportFrom(str(module)):
                found.update(module.split("."))
    for scope in (node for node in nodes if isinstance(node, ast.Module | ast.ClassDef)):
        for statement in scope.body:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                found |= _names(statement)
    return found


def _lineage(module: str, trees: dict[str, ast.Module], passed_on: str = "") -> set[str]:
    """The module, and those that its classes descend from: their objects hold all those modules' names."""
    nodes = list(ast.walk(trees[module]))
    bases = {passed_on} | {
        name
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
        for name in _names(base)
    }
    found = {module}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                for parent in {node.module or "", f"{node.module}.{alias.name}"} & trees.keys():
                    if (alias.asname or alias.name) in bases:
                        found |= _lineage(parent, trees, alias.name)
    return found


def _share(groups: list[set[str]], prefix: str) -> dict[str, str]:
    """Gives each name the lowest number that no other name of its groups has."""
    numbers: dict[str, int] = {}
    for name in sorted(set().union(*groups)):
        taken = {numbers.get(other) for group in groups if name in group for other in group}
        numbers[name] = next(number for number in count() if number not in taken)
    return {name: f"{prefix}{number}" for name, number in numbers.items()}


def _renamed(source: str, short: dict[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)
