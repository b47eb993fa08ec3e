import os

import psutil
import pytest

from host_sim import cli
from tests.install.drives import circuitpy


@pytest.fixture(autouse=True)
def volumes(monkeypatch):
    """The mounted volumes. No test may find a real board, or wait for a real disk."""
    mounted = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounted)
    monkeypatch.setattr(os, "fsync", lambda file: None)
    return mounted


@pytest.fixture
def drive(tmp_path):
    return circuitpy(tmp_path / "CIRCUITPY")


@pytest.fixture
def command(capsys):
    """`haedal install`: its status, output and complaint."""

    def run(*words, board="pico"):
        status = cli.main(["install", *(["--board", board] if board else []), *map(str, words)])
        return status, *capsys.readouterr()

    return run
