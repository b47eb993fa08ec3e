#!/usr/bin/env python3
"""Runs Haedal from a checkout, setting up .venv when needed.

python3 run.py               open the simulator
python3 run.py ARGS...       haedal ARGS...
python3 run.py test ARGS...  pytest ARGS...
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Haedal needs Python 3.11 or later, but {sys.executable} is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "haedal-installed.txt"
PINS = ("pyproject.toml", "constraints.txt")


def say(text: str) -> None:
    # Standard output belongs to the command, and may be a record on its way to a file.
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def step(command: list[str | Path], advice: str) -> None:
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    if done.returncode:
        sys.exit(f"{done.stdout.strip()}\n\nrun.py: {advice}")


def venv_works() -> bool:
    probe = "import sys, pip; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if VENV.is_dir() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").is_file():
        sys.exit(f"run.py: {VENV} is not a virtual environment. Move it away, and run this again.")
    say(f"making {VENV}")
    step(
        [sys.executable, "-m", "venv", "--clear", VENV],
        f"could not make {VENV}. That needs a folder you can write to, and Python's venv and pip "
        "(on Debian and Ubuntu: sudo apt install python3-venv).",
    )


def fingerprint() -> str:
    # The editable install records where the checkout is, so moving it counts as a change.
    pins = b"".join((ROOT / name).read_bytes() for name in PINS)
    return hashlib.sha256(os.fsencode(ROOT) + pins).hexdigest()


def set_up(extra: str) -> None:
    """Installs the project with one of its extras, unless the stamp says that these pins are in place."""
    stamp = STAMP.read_text("ascii", "replace").split() if STAMP.is_file() else []
    if not venv_works():
        make_venv()
        stamp = []
    if stamp[:1] != [fingerprint()]:
        stamp = [fingerprint()]
    if extra in stamp or "dev" in stamp:
        return
    say("installing the pinned packages; this needs the network, once")
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    advice = "pip could not install the packages; its reason is above. Check the network, and run this again."
    # An isolated build would not see the constraints.
    step([*pip, "hatchling", "editables"], advice)
    step([*pip, "--no-build-isolation", "--editable", f".[{extra}]"], advice)
    STAMP.write_text("\n".join([*stamp, extra]), "ascii")


def hand_over(module: str, arguments: list[str]) -> int:
    # -P: a code.py in the current folder would shadow the standard library's `code`.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec. Ctrl-C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    if arguments[:1] != ["test"]:
        set_up("emulator")
        return hand_over("host_sim", arguments)
    set_up("dev")
    os.chdir(ROOT)
    return hand_over("pytest", ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
