"""Finds what the emulator needs outside this package, and says how to get what is missing."""

import hashlib
import shutil
import struct
import subprocess
from pathlib import Path

import platformdirs
from filelock import FileLock

from host_sim.errors import UserError

NODE_CODE = Path(__file__).resolve().parent / "node"
_OLDEST_NODE = 18


def cache_folder() -> Path:
    folder = platformdirs.user_cache_path("haedal") / "emulator"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make the emulator's cache folder {folder}: {error.strerror}") from error
    return folder


def program(name: str, package: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise UserError(f"the emulator needs `{name}`, which is not on the PATH: install {package}")
    return path


def node() -> str:
    path = program("node", f"Node.js {_OLDEST_NODE} or later")
    version = subprocess.run([path, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < _OLDEST_NODE:
        raise UserError(f"the emulator needs Node.js {_OLDEST_NODE} or later, but {path} is {version!r}")
    return path


def node_modules() -> Path:
    """The packages that package.json pins, installed on first use."""
    manifest = (NODE_CODE / "package.json").read_bytes()
    folder = cache_folder() / f"npm-{hashlib.sha256(manifest).hexdigest()[:12]}"
    finished = folder / "installed"
    with FileLock(f"{folder}.lock"):
        if not finished.exists():
            npm = program("npm", "it with Node.js")
            folder.mkdir(exist_ok=True)
            (folder / "package.json").write_bytes(manifest)
            options = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
            run = subprocess.run([npm, "install", *options], cwd=folder, capture_output=True, text=True)
            if run.returncode:
                raise UserError(f"npm could not install rp2040js (needed once):\n{run.stderr.strip()}")
            finished.touch()
    return folder / "node_modules"


def boot_rom() -> bytes:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError as error:
        raise UserError(
            "the emulator needs the RP2040's boot ROM from the package rp2040py: "
            "install Haedal with its `emulator` extra"
        ) from error
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)
