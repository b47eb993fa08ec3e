"""What belongs on a board's drive."""

import importlib.metadata
import importlib.util
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from haedal import heap
from haedal.text import LANGUAGES
from host_sim import paths
from host_sim.boards import BoardDescription
from host_sim.errors import UserError
from host_sim.install.compiler import compile_source, names_in
from host_sim.install.inline import inline
from host_sim.install.shorten import shorten

# The files that CircuitPython runs by name, in the order in which it is safe for them to appear.
SCRIPTS = ("safemode.py", "code.py", "boot.py")

_NOT_FOR_BOARDS = ("store/backup.py",)  # a board sends its saves over USB instead
_LIBRARY_IMPORT = re.compile(r"^\s*(?:from|import) (adafruit_[\w.]+)", re.MULTILINE)
_NOT_ON_A_SMALL_HEAP = ("lib/adafruit_display_text", "lib/haedal/view/standard_painter")
_ONLY_DOCSTRING = re.compile(r'"""[^"]*"""\s*')


def drive_contents(board: BoardDescription) -> dict[str, bytes]:
    """Every file but the archive, by its path on the drive."""
    files = {f"assets/{name}": path.read_bytes() for name, path in _walk(paths.ASSETS)}
    files |= {f"lib/haedal/text/{code}/all.txt": _strings(code) for code, _ in LANGUAGES}
    modules = {f"lib/{name.replace('.', '/')}.mpy": text for name, text in modules_for(board).items()}
    for library in {path.split("/")[1].removesuffix(".mpy") for path in modules if "/adafruit_" in path}:
        files[f"lib/licenses/{library}.txt"] = _licence(library)
    # Tracebacks show the path on the drive, a string that CircuitPython keeps anyway.
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(lambda path: compile_source(modules[path], "/" + path), modules)
        files.update(zip(modules, compiled, strict=True))
    files[heap.NAMES.removeprefix("/")] = _every_name(files)
    return dict(sorted(files.items())) | {name: (paths.FIRMWARE / name).read_bytes() for name in SCRIPTS}


def _strings(language: str) -> bytes:
    """In one file, since each open file takes heap."""
    return b"".join(path.read_bytes() for _, path in _walk(paths.PACKAGE / "text" / language))


def modules_for(board: BoardDescription) -> dict[str, str]:
    """The text that is compiled, by dotted name."""
    found = {
        "haedal." + name.removesuffix(".py").replace("/", "."): path
        for name, path in _walk(paths.PACKAGE)
        if path.suffix == ".py" and name not in _NOT_FOR_BOARDS
    }
    for folder, installed_as in ((paths.BOARDS / "common", "common"), (board.folder, "installed")):
        found |= {f"boards.{installed_as}.{path.stem}": path for path in sorted(folder.glob("*.py"))}
    sources = {name: path.read_text("utf-8") for name, path in found.items()}
    ours = dict(_slimmed(tuple(sources.items())))
    return ours | dict(_libraries("\n".join(ours.values())))


@cache
def _slimmed(sources: tuple[tuple[str, str], ...]) -> list[tuple[str, str]]:
    """A module with nothing left but its docstring is left out."""
    by_name = {name.removesuffix(".__init__"): source for name, source in sources}
    slim = shorten(
        {name: inline(text, by_name.get, name.rpartition(".")[0]) for name, text in by_name.items()}
    )
    texts = [(name, slim[name.removesuffix(".__init__")]) for name, _ in sources]
    return [(name, text) for name, text in texts if not _ONLY_DOCSTRING.fullmatch(text)]


def _libraries(firmware: str) -> Iterator[tuple[str, str]]:
    """As they are published. Of a package, only the modules that the firmware imports."""
    imported = set(_LIBRARY_IMPORT.findall(firmware))
    for module in sorted(imported | {name.partition(".")[0] for name in imported}):
        library, _, part = module.partition(".")
        path = _library_source(library).with_stem(part) if part else _library_source(library)
        yield module + ".__init__" * (path.name == "__init__.py"), path.read_text("utf-8")


def _every_name(files: dict[str, bytes]) -> bytes:
    """For haedal.heap. The most used come last, in the table that CircuitPython searches first."""
    names: Counter[bytes] = Counter()
    for path, content in sorted(files.items()):
        if path.endswith(".mpy") and not path.startswith(_NOT_ON_A_SMALL_HEAP):
            parts = path.removesuffix(".mpy").removesuffix("/__init__").encode().split(b"/")[1:]
            names.update([*names_in(content), parts[-1], b".".join(parts)])
    return b"".join(name + b"\0" for name, _ in reversed(names.most_common()))


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield name.as_posix(), path


def _library_source(library: str) -> Path:
    spec = importlib.util.find_spec(library)
    if spec is None or spec.origin is None:
        raise UserError(f"the firmware imports {library}, which is not installed on this computer")
    return Path(spec.origin)


def _licence(library: str) -> bytes:
    package = importlib.metadata.distribution(library.replace("adafruit_", "adafruit-circuitpython-"))
    return next(file for file in package.files or () if file.name == "LICENSE").read_binary()
