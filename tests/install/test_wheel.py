"""The wheel is all that someone without a checkout has."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from host_sim.boards import BOARDS
from host_sim.install.contents import drive_contents
from tests.install.drives import files_in

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize(
    ("source", "packed"),
    [
        ("host_sim", "host_sim"),
        ("firmware/lib/haedal", "haedal"),
        ("firmware/assets", "haedal_drive/firmware/assets"),
        ("boards", "haedal_drive/boards"),
    ],
)
def test_no_file_is_left_out(unpacked, source, packed):
    wanted = {name for name in files_in(ROOT / source) if "__pycache__" not in name and name[0] != "."}
    assert wanted
    assert wanted - set(files_in(unpacked / packed)) == set()


@pytest.mark.slow
def test_it_installs_the_same_drive_and_runs_the_simulator_away_from_the_checkout(unpacked, tmp_path):
    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(unpacked)}
        done = subprocess.run(
            [sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    where = "from host_sim import paths; print(paths.PACKAGE.parent.name, paths.BOARDS.parents[1].name)"
    assert python("-c", where).split() == [unpacked.name] * 2

    python("-m", "host_sim", "install", "--board", "pico", "drive")
    assert drive_contents(BOARDS["pico"]).items() <= files_in(tmp_path / "drive").items()

    (tmp_path / "script.txt").write_text("press ok\nshot home.png\n")
    python("-m", "host_sim", "sim", "--headless", "--state", "state", "--script", "script.txt")
    assert (tmp_path / "home.png").read_bytes().startswith(b"\x89PNG")

    python("-m", "host_sim", "print", "--lang", "ko", "--out", "deck.pdf")
    assert (tmp_path / "deck.pdf").read_bytes().startswith(b"%PDF")
