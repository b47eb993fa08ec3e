"""Moves short strings into a tuple in their module. There they leave the heap when the module does."""

import ast
from collections import Counter
from collections.abc import Iterator

from host_sim.install.link.edits import Edit, apply
from host_sim.install.link.shorten import names_in

_LONGEST_NAME = 10  # the compiler makes a name of any string up to so many bytes, unless it is in a tuple
_COMMON = 2  # in so many modules, a string is cheaper as a name
_POOL = "_s"


def pool_literals(sources: dict[str, str], chosen: set[str]) -> dict[str, str]:
    """The chosen modules' new texts."""
    trees = {module: ast.parse(source) for module, source in sources.items()}
    found = {module: list(_short_strings(tree)) for module, tree in trees.items()}
    uses = Counter(text for nodes in found.values() for text in {node.value for node in nodes})
    names: set[object] = {text for text, count in uses.items() if count >= _COMMON}
    names |= {node.value for module in found.keys() - chosen for node in found[module]}
    names |= {name for tree in trees.values() for name in names_in(tree, locals_too=False)}
    pooled = {}
    for module in chosen:
        nodes = [node for node in found[module] if node.value not in names]
        pool = tuple(dict.fromkeys(node.value for node in nodes))
        edits: list[Edit] = [(node, f"{_POOL}[{pool.index(node.value)}]") for node in nodes]
        if pool:
            pooled[module] = f"{_POOL} = {pool!r}; " + apply(sources[module], edits)
    return pooled


def _short_strings(node: ast.AST) -> Iterator[ast.Constant]:
    match node:
        case ast.Constant(str(text)) if 0 < len(text.encode()) <= _LONGEST_NAME:
            yield node
        case ast.JoinedStr() | ast.Expr(ast.Constant()):
            pass
        case ast.Tuple() if all(
            isinstance(part, ast.Constant | ast.Tuple | ast.Load) for part in ast.walk(node)
        ):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _short_strings(child)
