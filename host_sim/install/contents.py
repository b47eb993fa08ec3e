"""What belongs on a board's drive."""

import importlib.metadata
import importlib.util
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from host_sim import paths
from host_sim.boards import BoardDescription
from host_sim.errors import UserError
from host_sim.install.compiler import compile_module

# The files that CircuitPython runs by name, in the order in which it is safe for them to appear.
SCRIPTS = ("safemode.py", "code.py", "boot.py")

_LIBRARY_IMPORT = re.compile(r"^\s*(?:from|import) (adafruit_\w+)", re.MULTILINE)


def drive_contents(board: BoardDescription) -> dict[str, bytes]:
    """Every file but the archive, by its path on the drive."""
    files = {f"assets/{name}": path.read_bytes() for name, path in _walk(paths.ASSETS)}
    modules: dict[str, tuple[Path, str]] = {}  # path on the drive -> its source, its name in tracebacks
    for name, path in _walk(paths.PACKAGE):
        if path.suffix == ".py":
            modules[f"lib/haedal/{name}"] = path, name
        else:
            files[f"lib/haedal/{name}"] = path.read_bytes()
    for folder, installed_as in ((paths.BOARDS / "common", "common"), (board.folder, "installed")):
        for path in sorted(folder.glob("*.py")):
            modules[f"lib/boards/{installed_as}/{path.name}"] = path, f"{folder.name}/{path.name}"

    imported = {
        name for path, _ in modules.values() for name in _LIBRARY_IMPORT.findall(path.read_text("utf-8"))
    }
    for library in sorted(imported):
        source = _library_source(library)
        name = f"{library}/__init__.py" if source.name == "__init__.py" else source.name
        modules[f"lib/{name}"] = source, name
        files[f"lib/licenses/{library}.txt"] = _licence(library)

    with ThreadPoolExecutor() as pool:
        compiled = pool.map(lambda module: compile_module(*module), modules.values())
        files.update(zip((name.removesuffix(".py") + ".mpy" for name in modules), compiled, strict=True))
    return files | {name: (paths.FIRMWARE / name).read_bytes() for name in SCRIPTS}


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield name.as_posix(), path


def _library_source(library: str) -> Path:
    """Of a package, only its __init__: the firmware uses none of their other modules."""
    spec = importlib.util.find_spec(library)
    if spec is None or spec.origin is None:
        raise UserError(f"the firmware imports {library}, which is not installed on this computer")
    return Path(spec.origin)


def _licence(library: str) -> bytes:
    package = importlib.metadata.distribution(library.replace("adafruit_", "adafruit-circuitpython-"))
    return next(file for file in package.files or () if file.name == "LICENSE").read_binary()
