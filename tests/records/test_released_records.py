"""A record that the release replayed gives the same result, whatever its players are called.

Each line of released-records.jsonl.gz is a record and the JSON that release 1.0.0 gave for it. They are
seeded random matches whose names and titles are words that records have learnt since.
"""

import gzip
import json
from pathlib import Path

import pytest

from host_sim.records.replay import replay, replay_json

RECORDS = Path(__file__).with_name("released-records.jsonl.gz")


def test_the_release_and_this_reader_agree():
    cases = [json.loads(line) for line in gzip.decompress(RECORDS.read_bytes()).splitlines()]
    assert len(cases) == 300
    for text, released in cases:
        assert released.items() <= replay_json(text).items(), text


@pytest.mark.parametrize(
    ("lines", "key", "wanted"),
    [
        ("game sasakki;players seats, B, C, D;deal;seats play J, Q, K, A", "cards", [8, 12, 12, 12]),
        ("game sasakki;players A, A play, C, D;deal;A play 3", "cards", [11, 12, 12, 12]),
        (
            "game sasakki;players 주황, 파랑, 2번, 1번;deal;파랑 play 3;주황 pass;1번 play 4",
            "cards",
            [12, 11, 12, 11],
        ),
        ("game lives;players 변경, 참가자;참가자 -1;변경 +2", "lives", [22, 19]),
        ("game lives;players A, B, A -1 B;A -1 B -1", "lives", [20, 20, 19]),
        ("게임 라이프 카운터;game horror", "game", "horror"),
        ("끝;판;1 7;game sasakki", "over", False),
    ],
)
def test_a_name_or_a_title_wins_over_a_newer_keyword(lines, key, wanted):
    assert replay_json(lines.replace(";", "\n"))[key] == wanted


def test_a_korean_heading_above_the_game_line_stays_a_title_but_is_pointed_out():
    match = replay("금요일\n목표 1판\n게임 사사끼")
    assert (match.game.rules["until"], match.skipped) == ("never", [(2, "목표 1판")])
