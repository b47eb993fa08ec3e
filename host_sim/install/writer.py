"""Carries out a plan, in an order that may be interrupted anywhere."""

import contextlib
import itertools
import os
from collections.abc import Callable
from pathlib import Path

from haedal.store import archive
from host_sim.install import manifest
from host_sim.install.plan import TEMPORARY, UNFINISHED, Plan

# Bytes written, bytes in all, and the file that is being written.
Progress = Callable[[int, int, str], None]


class Writer:
    def __init__(self, folder: Path, on_board: bool) -> None:
        self._folder = folder
        self._on_board = on_board  # a cable can be pulled, so each step must reach the flash before the next
        self.kept: dict[str, str] = {}

    def carry_out(self, plan: Plan, progress: Progress) -> None:
        done = 0
        total = sum(map(len, (plan.write | plan.scripts).values())) + plan.new_archive * archive.SIZE
        self._folder.mkdir(parents=True, exist_ok=True)
        if plan.new_archive:
            # Before anything is removed: free space with no holes in it gives a file in one piece.
            progress(done, total, archive.FILE_NAME)
            self._replace(archive.FILE_NAME, bytes(archive.blank()))
            done += archive.SIZE
        for name in plan.set_aside:
            self._set_aside(name)
        # With no boot.py the drive stays the computer's, so the next try needs no button held.
        self._remove("boot.py")
        self._replace("code.py", UNFINISHED)
        self._replace(manifest.MANIFEST, manifest.text(plan.listed_meanwhile))
        for name in plan.remove:
            self._remove(name)
        for name, content in (plan.write | plan.scripts).items():
            progress(done, total, name)
            (self._replace if name in plan.scripts else self._write)(name, content)
            done += len(content)
        self._replace(manifest.MANIFEST, manifest.text(plan.listed_after))
        progress(done, total, "")

    def _write(self, name: str, content: bytes) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.write(content)
            if self._on_board:
                file.flush()
                os.fsync(file.fileno())
        # macOS puts 4 KB of attributes beside each file on a FAT drive, which would soon fill a Pico.
        path.with_name(f"._{path.name}").unlink(missing_ok=True)

    def _replace(self, name: str, content: bytes) -> None:
        """The file is never seen half written."""
        self._write(TEMPORARY, content)
        os.replace(self._folder / TEMPORARY, self._folder / name)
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
            for parent in Path(name).parents[:-2]:
                (self._folder / parent).rmdir()

    def _set_aside(self, name: str) -> None:
        names = (f"{name}.kept{number if number > 1 else ''}" for number in itertools.count(1))
        self.kept[name] = next(free for free in names if not (self._folder / free).exists())
        (self._folder / name).rename(self._folder / self.kept[name])
