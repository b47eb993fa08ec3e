"""What belongs on a board's drive."""

import importlib.metadata
import importlib.util
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from haedal import heap
from haedal.text import LANGUAGES
from haedal.text.index import JOINED, files_of
from haedal.view import ready_sprites
from haedal.view.ready_sprites import rgb565
from haedal.view.sprites import Sprites
from host_sim import paths
from host_sim.boards import BoardDescription
from host_sim.install import boot_out
from host_sim.install.compiler import compile_source, names_in
from host_sim.install.link import Module, link, pack
from host_sim.install.link.players import STRINGS, is_theirs, without_players
from host_sim.text.errors import UserError

# The files that CircuitPython runs by name, in the order in which it is safe for them to appear.
SCRIPTS = ("safemode.py", "code.py", "boot.py")

# A computer does the first two for a board, and no board has the last.
_NOT_FOR_BOARDS = ("store/backup.py", "store/resizing.py", "screens/own_keyboard.py", "memo.py")
_RP2040 = re.compile(r"raspberry_pi_pico(_w)?|.*rp2040.*")  # by CircuitPython's id for the board
# These stay in a Pico's heap through a match, where their line numbers would take 5 KB. A screen's are kept.
_WITHOUT_LINES = re.compile(
    r"boards\.common\.|haedal\.(players|rules|store|view|text|app|controls|navigator|loader|sound|hardware"
    r"|screens\.base|screens\.playing|games\.hooks|games\.\w+$)"
)
_LIBRARY_IMPORT = re.compile(r"^\s*(?:from|import) (adafruit_[\w.]+)", re.MULTILINE)
_NOT_ON_A_SMALL_HEAP = (
    "adafruit_display_text",
    "haedal.view.standard_painter",
    "haedal.roomy",
    "haedal.fingers",
    "haedal.restoring",
)
PROBE = Path(__file__).parents[1] / "emulator" / "onboard" / "haedal_probe.py"


def has_room_for_players(board: BoardDescription, folder: Path | None = None) -> bool:
    """The drive names its board. A plain folder may be for any that fits, so the least of them counts."""
    fitting = board.circuitpython_ids
    with suppress(OSError):  # the installer's own check of the drive reports that
        report = folder and boot_out.read(folder)
        named = (report or b"").decode(errors="replace").split()
        fitting = tuple(one for one in fitting if f"ID:{one}" in named) or fitting
    return not any(map(_RP2040.fullmatch, fitting))


def drive_contents(board: BoardDescription, players: bool | None = None) -> dict[str, bytes]:
    """Every file but the archive, by its path on the drive. By default, as for a plain folder."""
    players = has_room_for_players(board) if players is None else players
    files = {f"assets/{name}": path.read_bytes() for name, path in walk(paths.ASSETS)}
    files |= string_files(players)
    if players:
        files[f"assets/{ready_sprites.FILE}"] = ready_pixels()
    named = modules_for(board, players)
    modules = list(named.values())
    for library in {module.path.split("/")[1].removesuffix(".mpy") for module in modules}:
        if library.startswith("adafruit_"):
            files[f"lib/licenses/{library}.txt"] = licence_of(library)
    with ThreadPoolExecutor() as pool:
        lines = [not _WITHOUT_LINES.match(name) for name in named]
        compiled = pool.map(lambda one, kept: compile_source(one.text, one.shown_as, kept), modules, lines)
        files.update(zip([module.path for module in modules], compiled, strict=True))
    small = [one.path for name, one in named.items() if not name.startswith(_NOT_ON_A_SMALL_HEAP)]
    files[heap.NAMES.removeprefix("/")] = _every_name({path: files[path] for path in small})
    return dict(sorted(files.items())) | {name: (paths.FIRMWARE / name).read_bytes() for name in SCRIPTS}


def ready_pixels() -> bytes:
    """For haedal.view.ready_sprites."""
    path = paths.ASSETS / "sprites.bin"
    sprites = Sprites(str(path))
    sprites.close()
    pixels = [rgb565(colour).to_bytes(2) for colour in sprites.colours]
    return b"".join(pixels[pair >> 4] + pixels[pair & 15] for pair in path.read_bytes())


def string_files(players: bool = True) -> dict[str, bytes]:
    return {
        f"lib/haedal/text/{code}/{JOINED}": b"".join(
            path.read_bytes() for path in map(Path, files_of(code)) if players or path.name not in STRINGS
        )
        for code, _ in LANGUAGES
    }


def modules_for(board: BoardDescription, players: bool | None = None) -> dict[str, Module]:
    """What is compiled, by dotted name."""
    players = has_room_for_players(board) if players is None else players
    found = {
        "haedal." + name.removesuffix(".py").replace("/", "."): path
        for name, path in walk(paths.PACKAGE)
        if path.suffix == ".py" and name not in _NOT_FOR_BOARDS
    }
    for folder, installed_as in ((paths.BOARDS / "common", "common"), (board.folder, "installed")):
        found |= {f"boards.{installed_as}.{path.stem}": path for path in sorted(folder.glob("*.py"))}
    sources = {name: path.read_text("utf-8") for name, path in found.items()}
    if not players:
        sources = {name: without_players(text) for name, text in sources.items() if not is_theirs(name)}
    outside = "".join(
        path.read_text("utf-8") for path in (*(paths.FIRMWARE / name for name in SCRIPTS), PROBE)
    )
    libraries = dict(_libraries("\n".join(sources.values())))
    outside += "".join(library.text for library in libraries.values())
    return link(tuple(sources.items()), outside) | libraries


def _libraries(firmware: str) -> Iterator[tuple[str, Module]]:
    """As they are published. Of a package, only the modules that the firmware imports."""
    imported = set(_LIBRARY_IMPORT.findall(firmware))
    for module in sorted(imported | {name.partition(".")[0] for name in imported}):
        library, _, part = module.partition(".")
        path = library_source(library).with_stem(part) if part else library_source(library)
        place = f"lib/{module.replace('.', '/')}{'/__init__' * (path.name == '__init__.py')}.mpy"
        yield module, Module(place, "/" + place, path.read_text("utf-8"))


def _every_name(files: dict[str, bytes]) -> bytes:
    """For haedal.heap. The most used come last, in the table that CircuitPython searches first."""
    names: Counter[bytes] = Counter()
    for path, content in sorted(files.items()):
        parts = (
            path.replace(pack.FOLDER + "/", "lib/")
            .removesuffix(".mpy")
            .removesuffix("/__init__")
            .split("/")[1:]
        )
        names.update(
            [*names_in(content), *(name.encode() for name in (parts[-1], ".".join(parts), "/" + path))]
        )
    return b"".join(name + b"\0" for name, _ in reversed(names.most_common()))


def walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield name.as_posix(), path


def library_source(library: str) -> Path:
    spec = importlib.util.find_spec(library)
    if spec is None or spec.origin is None:
        raise UserError(f"the firmware imports {library}, which is not installed on this computer")
    return Path(spec.origin)


def licence_of(library: str) -> bytes:
    package = importlib.metadata.distribution(library.replace("adafruit_", "adafruit-circuitpython-"))
    return next(file for file in package.files or () if file.name == "LICENSE").read_binary()
