"""run.py's set-up, with pip left out."""

import importlib.util
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def run(tmp_path):
    """run.py, in a checkout with a Korean name."""
    checkout = tmp_path / "해달"
    (checkout / "firmware" / "lib").mkdir(parents=True)
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        (checkout / name).write_bytes((ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", checkout / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_python_starts_in_a_locale_that_cannot_spell_the_folder(run):
    def pip(*arguments):
        """Leaves the paths as hatchling does."""
        (run.site_packages() / "_haedal.pth").write_text(f"{run.ROOT}\n{run.ROOT}/firmware/lib", "utf-8")

    venv.create(run.VENV, symlinks=os.name != "nt")
    run.pip, run.venv_works = pip, lambda: True
    (run.ROOT / "host_part.py").touch()
    (run.ROOT / "firmware" / "lib" / "device_part.py").touch()
    run.set_up("emulator")
    command = [run.PYTHON, "-I", "-c", "import host_part, device_part"]
    done = subprocess.run(command, env=os.environ | {"LC_ALL": "C"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("said", "network"),
    [
        ("ERROR: No matching distribution", False),
        ("WARNING: Retrying\nERROR: No matching distribution", True),
    ],
)
def test_the_network_is_blamed_only_when_it_failed(run, said, network):
    run.attempt = lambda command: said
    assert ("Check the network" in run.pip("anything")) == network


@pytest.mark.parametrize(
    ("system", "machine", "has_build"),
    [
        ("win32", "ARM64", False),
        ("linux", "riscv64", False),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
    ],
)
def test_mpy_cross_is_required_only_where_it_has_a_build(system, machine, has_build):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [compiler] = [it for it in map(Requirement, project["dependencies"]) if it.name == "mpy-cross"]
    assert compiler.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == has_build


@pytest.mark.parametrize(("words", "fetched"), [("sim", False), ("--lang ko install", True), ("web", True)])
def test_windows_on_arm_gets_the_x64_compiler_when_a_command_needs_it(run, words, fetched):
    asked = []
    run.os, run.pip = SimpleNamespace(name="nt"), lambda *arguments: asked.extend(arguments)
    run.set_up = run.hand_over = lambda *_: 0
    run.main(words.split())
    assert ("win_amd64" in asked) == fetched


def test_every_command_loads_without_mpy_cross():
    program = (
        "import importlib, sys; sys.modules['mpy_cross'] = None; from host_sim.cli import COMMANDS\n"
        "for name in COMMANDS: importlib.import_module(f'host_sim.commands.{name}')"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
