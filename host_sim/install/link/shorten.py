"""Lets names that never meet in one module or on one object share a number."""

import array
import ast
import builtins
import io
import tokenize
from collections import deque
from collections.abc import Container, Iterable, Iterator
from itertools import count

from host_sim.install.link.edits import walk

_NATIVE_TYPES = (str, bytes, bytearray, list, dict, set, int, range, memoryview, array.array, deque, OSError)
_NATIVE = {"self", "getvalue", *dir(builtins), *dir(io.FileIO), *(n for t in _NATIVE_TYPES for n in dir(t))}
_HARDWARE = {"displayio", "microcontroller", "board", "busio", "storage", "usb_cdc", "gc"}


def shorten(sources: dict[str, str], kept: Iterable[str] = ()) -> dict[str, str]:
    """`sources` are by module, and are all the code that uses any name but those that are kept."""
    trees = {module: ast.parse(source) for module, source in sources.items()}
    fixed = {*kept, *_NATIVE, *(part for module in trees for part in module.split("."))}
    for module, tree in trees.items():
        fixed |= _spelled_out(tree, trees, module.startswith("boards."))
    stems = tuple(name for name in fixed if name.endswith("_") and name.strip("_"))  # as in "ask_" + word
    defined = {name for tree in trees.values() for name in _defined(tree)}
    stored = {name for tree in trees.values() for name in _stored_from_outside(tree)}
    free = {name for name in (defined | stored) - fixed if not name.startswith(("__", *stems))}
    roaming = stored  # these may turn up on any object, so they share with no other name
    groups = [roaming | _in_scope(tree) for tree in trees.values()]
    members = {module: _members(tree) for module, tree in trees.items()}
    groups += [roaming.union(*(members[one] for one in _lineage(name, trees))) for name in trees]
    short = _share([group & free for group in groups])
    return {module: _renamed(source, short) for module, source in sources.items()}


def names_in(tree: ast.AST, locals_too: bool = True) -> set[str]:
    """Without the locals, only those that the compiled code spells."""
    fields = ("id", "attr", "name", "arg", "asname") if locals_too else ("attr", "name", "arg")
    found = (getattr(node, field, None) for node in walk(tree) for field in fields)
    return {name for name in found if isinstance(name, str)}


def spelled(tree: ast.AST) -> set[str]:
    """What code that is not rewritten can ask of the firmware."""
    found = {node.attr for node in walk(tree) if isinstance(node, ast.Attribute)}
    return found | {node.name for node in walk(tree) if isinstance(node, ast.alias)}


def _spelled_out(tree: ast.Module, ours: Container[str], is_a_boards: bool) -> set[str]:
    """Names whose spelling matters: keywords, strings, f-strings, and whatever belongs to other code.

    A board's code may be handed any of CircuitPython's objects, whatever it imports.
    """
    found: set[str] = set()
    foreign: set[str] = set()
    for node in walk(tree):
        match node:
            case ast.keyword(str(name)) | ast.Constant(str(name)):
                found.add(name)
            case ast.Call(ast.Name("namedtuple"), [_, ast.Constant(str(fields))]):
                found.update(fields.split())
            case ast.JoinedStr():
                found |= names_in(node)
            case ast.Assign([ast.Name("SCREEN")], ast.Name(name)):  # the emulator reports it
                found.add(name)
            case ast.Import(aliases):
                foreign.update(alias.name for alias in aliases if alias.name not in ours)
            case ast.ImportFrom(module, aliases) if module not in ours:
                foreign.add(module or "")
                found.update(alias.name for alias in aliases)
    for node in walk(tree):
        match node:
            case ast.Attribute(owner, name) if name[0] != "_" and (
                is_a_boards or foreign & _HARDWARE or getattr(owner, "id", "") in foreign
            ):
                found.add(name)
    return found | {part for module in foreign for part in module.split(".")}


def _defined(tree: ast.Module) -> set[str]:
    """All but the locals, which cost nothing."""
    nested = {node.name for node in walk(tree) if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    nested |= {node.arg for node in walk(tree) if isinstance(node, ast.arg)}
    nested |= {node.asname for node in walk(tree) if isinstance(node, ast.alias) and node.asname}
    return nested | _members(tree) | set(assigned(tree.body))


def assigned(body: list[ast.stmt]) -> Iterator[str]:
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        else:
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id


def _is_own(node: ast.Attribute) -> bool:
    return getattr(node.value, "id", "") == "self"


def _members(tree: ast.Module) -> set[str]:
    """Of the module's classes and their objects."""
    found: set[str] = set()
    for node in walk(tree):
        if isinstance(node, ast.ClassDef):
            found.update(assigned(node.body))
        elif isinstance(node, ast.Attribute) and _is_own(node) and isinstance(node.ctx, ast.Store):
            found.add(node.attr)
    return found


def _stored_from_outside(tree: ast.Module) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and not _is_own(node):
            yield node.attr


def _in_scope(tree: ast.Module) -> set[str]:
    """The module's globals, parameters and locals."""
    found = set(assigned(tree.body))
    for node in walk(tree):
        match node:
            case ast.Name(name) | ast.arg(name):
                found.add(name)
            case ast.alias(name, other):
                found.add(other or name)
            case ast.FunctionDef(body=body):
                found.update(assigned(body))
    return found


def _lineage(module: str, trees: dict[str, ast.Module], passed_on: str = "") -> set[str]:
    """The module, and those that its classes descend from: their objects hold all those modules' members."""
    nodes = walk(trees[module])
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {passed_on}.union(*(names_in(base) for node in classes for base in node.bases))
    found = {module}
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            package = getattr(node, "module", "")
            if (alias.asname or alias.name) in bases:
                for parent in {package, f"{package}.{alias.name}".lstrip(".")} & trees.keys():
                    found |= _lineage(parent, trees, alias.name)
    return found


def _share(groups: list[set[str]]) -> dict[str, str]:
    """Gives each name the lowest number that no other name of its groups has."""
    taken: list[set[int]] = [set() for _ in groups]
    short = {}
    for name in sorted(set().union(*groups)):
        own = [numbers for numbers, group in zip(taken, groups, strict=True) if name in group]
        used = set().union(*own)
        number = next(number for number in count() if number not in used)
        for numbers in own:
            numbers.add(number)
        short[name] = f"_{number}"
    return short


def _renamed(source: str, short: dict[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)
