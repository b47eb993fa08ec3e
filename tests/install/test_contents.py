"""What a real install puts on the drive."""

import ast

import pytest

from haedal.store import archive
from host_sim import paths
from host_sim.boards import BOARDS
from host_sim.errors import UserError
from host_sim.install import contents
from host_sim.install.compiler import compile_module
from tests.boards.stubs import built_in_modules
from tests.install.drives import circuitpy, files_in

BUDGET = 900 * 1024
CLUSTER = 512  # as CircuitPython formats a Pico's drive


def clusters(size):
    return -(-size // CLUSTER) * CLUSTER


def space_taken(path):
    if path.is_file():
        return clusters(path.stat().st_size)
    children = list(path.iterdir())
    # 32 bytes for each entry, and 32 more for every 13 letters of its long name.
    entries = 2 + sum(1 + -(-len(child.name) // 13) for child in children)
    return clusters(32 * entries) + sum(map(space_taken, children))


@pytest.mark.parametrize("name", BOARDS)
def test_the_drive_is_compiled_and_within_its_budget_with_the_saves(tmp_path, command, name):
    drive = circuitpy(tmp_path, BOARDS[name].circuitpython_id)
    assert command(drive, board=name)[0] == 0
    files = files_in(drive)
    assert files[archive.FILE_NAME] == archive.blank()
    assert {file for file in files if file.endswith(".py")} == set(contents.SCRIPTS)
    assert {content[:2] for file, content in files.items() if file.endswith(".mpy")} == {b"C\x06"}
    assert BOARDS[name].pins["buttons"]["ok"].encode() in files["lib/boards/installed/pins.mpy"]
    assert (b"ft6206" in files["lib/boards/installed/device.mpy"]) == BOARDS[name].has_touch
    assert space_taken(drive) <= BUDGET


def imports(node):
    """The absolute imports that can run."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield node.module
        if node.module.startswith("adafruit_"):  # only a library's __init__ is installed
            folder = contents._library_source(node.module.split(".")[0]).parent
            yield from (
                f"{node.module}.{it.name}" for it in node.names if (folder / f"{it.name}.py").exists()
            )
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


@pytest.mark.parametrize("name", BOARDS)
def test_every_import_is_on_the_drive_or_built_into_the_board(name):
    board = BOARDS[name]
    available = set.intersection(*map(built_in_modules, board.circuitpython_ids)) | {
        file.removeprefix("lib/").removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")
        for file in contents.drive_contents(board)
    }
    folders = (paths.FIRMWARE, paths.BOARDS / "common", board.folder)
    missing = {
        (source.name, module)
        for folder in folders
        for source in folder.rglob("*.py")
        for module in imports(ast.parse(source.read_text("utf-8")))
        if module not in available
    }
    assert missing == set()


def test_each_library_comes_with_its_licence():
    files = contents.drive_contents(BOARDS["pico"])
    libraries = {
        name.split("/")[1].removesuffix(".mpy") for name in files if name.startswith("lib/adafruit_")
    }
    assert "adafruit_ili9341" in libraries
    assert all(b"MIT" in files[f"lib/licenses/{library}.txt"] for library in libraries)


def test_source_that_circuitpython_cannot_compile_is_named(tmp_path):
    (tmp_path / "new.py").write_text("match 1:\n    case 1: pass\n")
    with pytest.raises(UserError, match=r"(?s)new\.py.*SyntaxError"):
        compile_module(tmp_path / "new.py", "new.py")
