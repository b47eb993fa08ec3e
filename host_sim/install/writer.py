"""Carries out a plan, in an order that may be interrupted anywhere."""

import bisect
import contextlib
import itertools
import os
from collections.abc import Callable
from pathlib import Path

from haedal.store import archive
from host_sim.install import boot_out, manifest, saves
from host_sim.install.plan import TEMPORARY, UNFINISHED, Plan, attribute_files

# Bytes written, bytes in all, and the file that is being written.
Progress = Callable[[int, int, str], None]


class Writer:
    def __init__(self, folder: Path, on_board: bool) -> None:
        self._folder = folder
        self._on_board = on_board  # a cable can be pulled, so each step must reach the flash before the next
        self.kept: dict[str, str] = {}

    def carry_out(self, plan: Plan, progress: Progress) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for name in plan.set_aside:
            self._set_aside(name)
        self._hold_still(plan)
        for name in plan.remove:
            self._remove(name)
        if plan.saves:
            self._replace(saves.COPY, plan.saves.copy)
            self._remove(archive.FILE_NAME)
            # Again: where these files lie now, they could split the room that was just made.
            self._hold_still(plan)
            self._replace(saves.COPY, plan.saves.copy)
        files = _in_order(plan)
        done, total = 0, sum(len(content) for _, content in files)
        for name, content in files:
            progress(done, total, name)
            (self._write if name in plan.write else self._replace)(name, content)
            if name == archive.FILE_NAME:
                self._remove(saves.COPY)
            done += len(content)
        self._replace(manifest.MANIFEST, manifest.text(plan.listed_after, plan.tries + bool(plan.saves)))
        progress(done, total, "")

    def _hold_still(self, plan: Plan) -> None:
        """From here to the end, a board that is restarted runs nothing and writes nothing."""
        # An empty boot.py leaves the drive to the computer, so the next try needs no button held.
        self._replace("boot.py", b"")
        if plan.boot_out:
            self._replace(boot_out.NAME, plan.boot_out)
        self._replace("code.py", UNFINISHED)
        self._replace(manifest.MANIFEST, manifest.text(plan.listed_meanwhile, plan.tries))

    def _write(self, name: str, content: bytes) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.write(content)
            if self._on_board:
                file.flush()
                os.fsync(file.fileno())
        self._sweep(name)

    def _sweep(self, name: str) -> None:
        for attributes in attribute_files([name]):
            (self._folder / attributes).unlink(missing_ok=True)

    def _replace(self, name: str, content: bytes) -> None:
        """The file is never seen half written."""
        self._write(TEMPORARY, content)
        os.replace(self._folder / TEMPORARY, self._folder / name)
        self._sweep(name)
        if self._on_board and os.name == "posix":  # Windows writes through to a removable drive
            directory = os.open(self._folder, os.O_RDONLY)
            try:
                os.fsync(directory)
            finally:
                os.close(directory)

    def _remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)
        # An empty folder would still be imported, in place of a module that has taken its name.
        with contextlib.suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self._folder / parent).rmdir()

    def _set_aside(self, name: str) -> None:
        names = (f"{name}.kept{number if number > 1 else ''}" for number in itertools.count(1))
        self.kept[name] = next(free for free in names if not (self._folder / free).exists())
        (self._folder / name).rename(self._folder / self.kept[name])


def _in_order(plan: Plan) -> list[tuple[str, bytes]]:
    files = list(plan.write.items())
    if plan.saves:
        written = list(itertools.accumulate(len(content) for _, content in files))
        wanted = bisect.bisect_left([0, *written], plan.saves.share * written[-1])
        # The files that follow the archive use the room of its copy.
        most = bisect.bisect(written, written[-1] - len(plan.saves.copy))
        files.insert(min(wanted, most), (archive.FILE_NAME, plan.saves.content))
    return files + list(plan.scripts.items())
