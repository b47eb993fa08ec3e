"""Closed pipes, full disks and missing streams, as a shell hands them to a command."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a POSIX shell and /dev/full")

RECORD = Path(__file__).resolve().parents[1] / "examples" / "lives.txt"
ILLEGAL = "judge --on 8 --play 7"


def shell(line, **options):
    command = ["sh", "-c", f'"$0" -m host_sim {line}', sys.executable, RECORD]
    done = subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", **options)
    return done.returncode, done.stderr


@pytest.mark.parametrize("line", ['replay "$1"', "--help"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    assert shell(line, stdout=writer) == (141, "")
    os.close(writer)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"{ILLEGAL} > /dev/full", "haedal: cannot write the output: No space left on device"),
        ("--version --lang ko > /dev/full", "남은 공간이 없어요"),
        ('replay "$1" >&-', "cannot write the output"),
        ("replay - <&-", "-: "),
    ],
)
def test_a_stream_that_fails_gets_one_sentence_and_status_2(line, words):
    status, complaint = shell(line)
    assert (status, complaint.count("\n"), words in complaint) == (2, 1, True), complaint


@pytest.mark.parametrize("lost", ["2>&-", "2>/dev/full"])
def test_a_complaint_that_cannot_be_written_changes_neither_status_nor_output(lost, tmp_path):
    assert shell(f"replay missing.txt {lost} > out.txt", cwd=tmp_path) == (2, "")
    assert (tmp_path / "out.txt").read_text() == ""
