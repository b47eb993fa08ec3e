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
from host_sim.install.inline import inline

# The files that CircuitPython runs by name, in the order in which it is safe for them to appear.
SCRIPTS = ("safemode.py", "code.py", "boot.py")

_LIBRARY_IMPORT = re.compile(r"^\s*(?:from|import) (adafruit_\w+)", re.MULTILINE)


def drive_contents(board: BoardDescription) -> dict[str, bytes]:
    """Every file but the archive, by its path on the drive."""
    files = {f"assets/{name}": path.read_bytes() for name, path in _walk(paths.ASSETS)}
    modules: dict[str, Path] = {}  # path on the drive -> its source
    for name, path in _walk(paths.PACKAGE):
        if path.suffix == ".py":
            modules[f"lib/haedal/{name}"] = path
        else:
            files[f"lib/haedal/{name}"] = path.read_bytes()
    for folder, installed_as in ((paths.BOARDS / "common", "common"), (board.folder, "installed")):
        for path in sorted(folder.glob("*.py")):
            modules[f"lib/boards/{installed_as}/{path.name}"] = path

    imported = {
        name for path in modules.values() for name in _LIBRARY_IMPORT.findall(path.read_text("utf-8"))
    }
    for library in sorted(imported):
        source = _library_source(library)
        name = f"{library}/__init__.py" if source.name == "__init__.py" else source.name
        modules[f"lib/{name}"] = source
        files[f"lib/licenses/{library}.txt"] = _licence(library)

    with ThreadPoolExecutor() as pool:
        files.update(pool.map(_compiled, modules, modules.values()))
    return files | {name: (paths.FIRMWARE / name).read_bytes() for name in SCRIPTS}


def _compiled(name: str, source: Path) -> tuple[str, bytes]:
    """Tracebacks show the path on the drive: CircuitPython keeps that string anyway."""
    ours = name.startswith(("lib/haedal/", "lib/boards/"))
    name = name.removesuffix(".py") + ".mpy"
    text = inline(source.read_text("utf-8"), _firmware_source) if ours else None
    return name, compile_module(source, "/" + name, text)


def _firmware_source(module: str) -> str | None:
    package, *parts = module.split(".")
    path = paths.PACKAGE.joinpath(*parts)
    found = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return found.read_text("utf-8") if package == "haedal" and found.is_file() else None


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
