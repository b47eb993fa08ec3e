"""What has to change on a drive. Making a plan writes nothing."""

from dataclasses import dataclass
from pathlib import Path

from haedal.store import archive
from host_sim.errors import UserError
from host_sim.install import manifest
from host_sim.install.contents import SCRIPTS

TEMPORARY = "haedal.tmp"
# Stands in for code.py while files of two versions are on the drive.
UNFINISHED = b'print("Haedal is not fully installed.")\nprint("Run haedal install again to finish.")\n'


@dataclass(frozen=True)
class Plan:
    new_archive: bool
    set_aside: list[str]  # other people's files that are in the way
    remove: list[str]  # our own, stale or about to be replaced; not the scripts
    write: dict[str, bytes]  # not the scripts
    scripts: dict[str, bytes]
    listed_meanwhile: set[str]
    listed_after: set[str]
    up_to_date: bool


def make_plan(folder: Path, files: dict[str, bytes]) -> Plan:
    _refuse_obstacles(folder, files)
    listed = manifest.read(folder)
    present = {name: (folder / name).read_bytes() for name in files if (folder / name).is_file()}
    differing = [name for name, content in present.items() if content != files[name]]
    foreign = [
        name
        for name in differing
        if manifest.entry(name, present[name]) not in listed and present[name] not in (b"", UNFINISHED)
    ]
    # CircuitPython runs code.txt before code.py, and imports a .py before the .mpy beside it.
    rivals = ["code.txt", *(name.removesuffix("mpy") + "py" for name in files if name.endswith(".mpy"))]
    set_aside = foreign + [name for name in rivals if (folder / name).is_file()]
    unwanted = [TEMPORARY, *sorted(manifest.listed_files(listed) - set(files))]
    stale = [name for name in unwanted if (folder / name).is_file()]
    changed = {name: content for name, content in files.items() if present.get(name) != content}
    new_archive = not (folder / archive.FILE_NAME).exists()
    listed_after = manifest.entries(files)
    return Plan(
        new_archive=new_archive,
        set_aside=set_aside,
        remove=stale + [name for name in differing if name not in foreign and name not in SCRIPTS],
        write={name: content for name, content in changed.items() if name not in SCRIPTS},
        scripts={name: files[name] for name in SCRIPTS},
        listed_meanwhile=listed | listed_after,
        listed_after=listed_after,
        up_to_date=not (new_archive or set_aside or stale or changed) and listed == listed_after,
    )


def _refuse_obstacles(folder: Path, files: dict[str, bytes]) -> None:
    for name in (*files, archive.FILE_NAME, manifest.MANIFEST, TEMPORARY):
        if (folder / name).is_dir():
            raise UserError(f"{folder / name} is a folder, but Haedal has a file of that name; move it away")
    for parent in sorted({parent for name in files for parent in Path(name).parents}):
        if (folder / parent).is_file():
            raise UserError(f"{folder / parent} is a file, but Haedal needs a folder there")
    # CircuitPython looks for a module at the top of the drive before it looks in lib.
    modules = {name.split("/")[1].removesuffix(".mpy") for name in files if name.endswith(".mpy")}
    for module in sorted(modules):
        for rival in (module, f"{module}.py", f"{module}.mpy"):
            if (folder / rival).exists():
                raise UserError(f"{folder / rival} would be imported instead of Haedal's own; move it away")
