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
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Haedal needs Python 3.11 or later, but {sys.executable} is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "haedal-installed.txt"
PINS = ("pyproject.toml", "constraints.txt")


KOREAN = "--lang ko " in " ".join([*sys.argv[1:], ""]).replace("=", " ")
COMPILING = ("install", "emulate", "bench", "web", "test")


def words(english: str, korean: str) -> str:
    """The commands' catalogs are out of reach until the set-up is done."""
    return "run.py: " + (korean if KOREAN else english)


def say(english: str, korean: str) -> None:
    # Standard output belongs to the command, and may be a record on its way to a file.
    if sys.stderr:
        print(words(english, korean), file=sys.stderr, flush=True)


def attempt(command: list[str | Path]) -> str | None:
    """What the command said, if it failed."""
    # venv and pip write this folder's name into files, which fails if the locale cannot spell it.
    unspelled = {} if str(ROOT).isprintable() else {"PYTHONUTF8": "1"}
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | unspelled,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    return done.stdout.strip() if done.returncode else None


def pip(*arguments: str | Path) -> str | None:
    """What went wrong, with advice."""
    said = attempt([PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", *arguments])
    if said is None:
        return None
    if "Retrying" in said:  # pip says "no matching distribution" in either case
        advice = words(
            "pip could not reach its package index. Check the network, and run this again.",
            "pip가 패키지 저장소에 접속하지 못했어요. 네트워크를 확인하고 다시 실행하세요.",
        )
    else:
        python = f"{sys.version.split()[0]}, {sysconfig.get_platform()}"
        advice = words(
            "pip could not install the packages; its reason is above. One of them may have no build for "
            f"this Python ({python}).",
            "pip가 패키지를 설치하지 못했어요. 이유는 위에 있어요. "
            f"이 Python({python})용으로 나오지 않은 패키지일 수 있어요.",
        )
    return f"{said}\n\n{advice}"


def venv_works() -> bool:
    probe = "import sys, pip; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if VENV.is_dir() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").is_file():
        sys.exit(
            words(
                f"{VENV} is not a virtual environment. Move it away, and run this again.",
                f"{VENV} 폴더는 가상 환경이 아니에요. 다른 곳으로 옮기고 다시 실행하세요.",
            )
        )
    say(f"making {VENV}", f"{VENV} 폴더를 만들고 있어요")
    if (said := attempt([sys.executable, "-m", "venv", "--clear", VENV])) is not None:
        advice = words(
            f"could not make {VENV}. That needs a folder you can write to, and Python's venv and pip "
            "(on Debian and Ubuntu: sudo apt install python3-venv).",
            f"{VENV} 폴더를 만들지 못했어요. 쓸 수 있는 폴더와 Python의 venv, pip가 필요해요 "
            "(Debian과 Ubuntu에서는 sudo apt install python3-venv).",
        )
        sys.exit(f"{said}\n\n{advice}")


def site_packages() -> Path:
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))


def fingerprint() -> str:
    # The scripts in .venv record where it is, so moving the checkout counts as a change.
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
    say(
        "installing the pinned packages; this needs the network, once",
        "필요한 패키지를 설치하고 있어요. 처음 한 번만 네트워크가 필요해요",
    )
    # An isolated build would not see the constraints.
    trouble = pip("hatchling", "editables") or pip("--no-build-isolation", "--editable", f".[{extra}]")
    if trouble:
        sys.exit(trouble)
    make_paths_relative()
    STAMP.write_text("\n".join([*stamp, extra]), "ascii")


def make_paths_relative() -> None:
    """Python reads a .pth file in the locale's encoding, and dies at start-up on a folder such as 해달."""
    site = site_packages()
    paths = [os.path.relpath(folder, site.resolve()) for folder in (ROOT, ROOT / "firmware" / "lib")]
    (site / "_haedal.pth").write_text("\n".join(paths), "locale")


def add_compiler() -> None:
    """pyproject.toml leaves mpy-cross out on Windows on ARM, which can run the one for x64."""
    if os.name == "nt" and not (site_packages() / "mpy_cross").is_dir():
        options = ("--platform", "win_amd64", "--only-binary", ":all:", "--no-deps")
        if trouble := pip(*options, "--target", site_packages(), "mpy-cross"):
            sys.exit(trouble)


def hand_over(module: str, arguments: list[str]) -> int:
    # -P: a code.py in the current folder would shadow the standard library's `code`.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec. Ctrl-C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    set_up("dev" if testing else "emulator")
    if any(word in COMPILING for word in arguments[:3]):  # `--lang ko` may come first
        add_compiler()
    if not testing:
        return hand_over("host_sim", arguments)
    os.chdir(ROOT)
    return hand_over("pytest", ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
