"""`haedal judge`."""

import json
import random
import shlex

import pytest

from host_sim.cli import main
from host_sim.records.cards import read_cards
from host_sim.records.judge import judge
from tests.rules import plain_sasakki as plain
from tests.rules.random_matches import SCALE


@pytest.mark.parametrize(
    ("line", "kind", "reason"),
    [
        ("--play 7", "single", None),
        ("--play 'R10 B10'", "pair", None),
        ("--play '9, 10, j'", "straight", None),
        ("--play 3 3 4 4 5 5", "double-straight", None),
        ("--on '10 10 10' --play 'J J J'", "triple", None),
        ("--on 'A A A' --play '4 A 4'", "sasakki", None),
        ("--on '3 4 5' --play '9 9 9 9'", "four", None),
        ("--on '3 4 5 6 7' --play '♡10 10♦️'", "pig", None),
        ("--on 'R10 R10' --play 'B10 B10'", "black-pig", None),
        ("--on 'R10 R10' --play '10 10'", "black-pig", None),
        ("--on 10 --cha '10 10'", "cha", None),
        ("--on 'R10 R10' --kkori B10", "kkori", None),
        ("--on '3 3 4 4 5 5' --kkori '5 4 3'", "kkori", None),
        ("--on '3 4 5' --play '9 9 9' --rule bombs=any", "triple", None),
        ("--on '5 5' --as cha --play 3 --rule After-Cha=LEADS", "single", None),
        ("--on 9 --beaten 5 --cha '5 5' --rule window=take-back", "cha", None),
        ("--on 9 --beaten 5 --cha '9 9' --rule window=take-back", "cha", None),
        ("--on 9 --beaten 5 --cha '6 6' --rule window=take-back", None, "not-a-match"),
        ("--on 9 --beaten 5 --cha '5 5' --rule window=next-play", None, "not-a-match"),
        ("--on 5 --beaten 9 --cha '9 9' --rule window=take-back", None, "unreadable"),
        ("--on 'R10 R10' --play '10 10' --rule pig=stops-play", "black-pig", None),
        ("--on 'R10 R10' --play 3 --rule pig=stops-play", "single", None),
        ("--on 'R10 R10' --play 3 --rule pig=in-turn", "single", "wrong-shape"),
        ("--play '3 5'", None, "not-a-combination"),
        ("--on 7 --play '8 8'", "pair", "wrong-shape"),
        ("--on 10 --play 10", "single", "too-low"),
        ("--on '3 4 5' --play '9 9 9'", "triple", "bomb-too-short"),
        ("--on '3 4 5' --play '9 9 9' --rule bombs=any --rule bombs=more-cards", "triple", "bomb-too-short"),
        ("--on '5 5' --as CHA --play '9 9 9'", "triple", "no-bomb-on-interrupt"),
        ("--on 5 --as 꼬리 --play 'R10 R10'", "pig", "no-bomb-on-interrupt"),
        ("--cha '5 5'", None, "nothing-to-interrupt"),
        ("--on 5 --kkori 5", None, "nothing-to-interrupt"),
        ("--on 5 --as kkori --cha '5 5'", None, "nothing-to-interrupt"),
        ("--on 5 --cha '6 6'", None, "not-a-match"),
        ("--on '7 7' --play '7 7 7'", "triple", "impossible-cards"),
        ("--play 'H7 H7'", "pair", "impossible-cards"),
        ("--play '3 3 4 4 5 5 6 6 7 7 8 8 9 9'", "double-straight", "impossible-cards"),
        ("--on 'J J' --play '10 10'", None, "unreadable"),
        ("--on '10 10' --play 'J J'", None, "unreadable"),
        ("--play 2", None, "unreadable"),
        ("--play ''", None, "unreadable"),
        ("--play 5 --play 6", None, "unreadable"),
        ("--on '3 5' --play 6", None, "unreadable"),
        ("--on 5 --as cha --play 6", None, "unreadable"),
        ("--on 5 --as bomb --play 6", None, "unreadable"),
        ("--as cha --play 6", None, "unreadable"),
        ("--play 5 --rule bombs", None, "unreadable"),
        ("--play 5 --rule bombs=never", None, "unreadable"),
    ],
)
def test_a_ruling(line, kind, reason, capsys):
    status = main(["judge", *shlex.split(line), "--json"])
    ruling = json.loads(capsys.readouterr().out)
    assert ruling.pop("message")
    assert ruling == {"legal": reason is None, "kind": kind, "reason": reason}
    assert status == {None: 0, "unreadable": 2}.get(reason, 1)


def test_people_get_a_sentence_with_the_cards_in_it(capsys):
    main(["judge", "--on", "7", "--play", "Q"])
    main(["judge", "--on", "Q", "--play", "7", "--lang", "ko"])
    main(["judge", "--play", "Z"])
    printed = capsys.readouterr()
    legal, refused = printed.out.splitlines()
    assert legal == "Legal: Q is a single, and beats 7."
    assert all(part in refused for part in ("낼 수 없어요", "Q", "7", "too-low"))
    assert '"Z" is not a card' in printed.err


def test_real_cards_are_ruled_on_as_in_the_plain_statement():
    luck, ranks = random.Random(0), [ranks for ranks in plain.KINDS if len(ranks) <= 6]
    for _ in range(1000 * SCALE):
        deck, bombs = luck.sample(plain.DECK, 48), luck.choice(["more-cards", "any", "except-doubles"])
        wanted = [luck.choice(ranks), luck.choice(ranks)]
        if any("".join(wanted).count(rank) > 4 for rank in plain.ORDER):
            continue
        on, own = [[deck.pop([card[1] for card in deck].index(rank)) for rank in hand] for hand in wanted]
        ruling = judge("play", read_cards(" ".join(own)), read_cards(" ".join(on)), rules={"bombs": bombs})
        reasons = plain.play_faults(own, plain.laid(on), bombs) or {None}
        assert ruling.verdict == (plain.laid(own, "play", plain.laid(on))[0], *reasons), (on, own)
