"""A new game takes its own files, those under files/, and one word in the list of games."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_a_toy_game_plays_saves_exports_and_shows_on_home(tmp_path):
    for folder in ("firmware", "host_sim", "boards", "tests/fuzz", "tests/journeys"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules"))
    added = [file.relative_to(HERE / "files") for file in (HERE / "files").rglob("*.*")]
    assert added and not any((tmp_path / file).exists() for file in added)
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    games = tmp_path / "firmware/lib/haedal/rules/__init__.py"
    games.write_text(games.read_text("utf-8").replace("GAMES = (", 'GAMES = ("darts", '), "utf-8")

    def run(*words, given=""):
        paths = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(tmp_path / "firmware/lib")])}
        done = subprocess.run(
            [sys.executable, "-P", *words],
            input=given,
            env=os.environ | paths,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    record = run(HERE / "evening.py")
    assert record.startswith("game darts\n2 hits 5\n2 hits 5\n")
    assert '"scores": [0, 10, 0, 0]' in run("-m", "host_sim", "replay", "--json", "-", given=record)
