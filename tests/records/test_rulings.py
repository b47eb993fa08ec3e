"""Short records, one for each reason code and each rule of the format. `;` stands for a line break."""

import pytest

from host_sim.records.replay import replay_json

SASAKKI, HORROR, LIVES = "game sasakki;", "game horror;", "game lives;"
DEAL, START = SASAKKI + "deal;", HORROR + "start 1;"
WON = "deal;result 1 2 3 4 red 1 2;"
TWELVE = "3 4 5 6 7 8 9 B10 J Q K A"
ONE_IS_OUT = f"{DEAL}1 play {TWELVE};"
# Seat 1 has rolled five suns.
FIVE_SUNS = START + "1 sun discard;2 moon take;3 moon take;4 moon take;" * 4 + "1 sun discard;"
HAUNTED = START + "1 moon attach 2 ghost to 2;"


def result(lines):
    return replay_json(lines.rstrip(";").replace(";", "\n"))


REFUSED = {
    "not-a-combination": [DEAL + "1 play 3 4", DEAL + "1 play K A 3"],
    "wrong-shape": [DEAL + "1 play 3;4 play 5 5", DEAL + "1 play 3 3 3;4 play B10 B10"],
    "too-low": [DEAL + "1 play 7;4 play 7", DEAL + "1 play 4 4 A;4 play A A A"],
    "bomb-too-short": [DEAL + "1 play 3 4 5;4 play 9 9 9"],
    "no-bomb-on-interrupt": [DEAL + "1 play 5;3 cha 5 5;2 play R10 R10"],
    "nothing-to-interrupt": [
        DEAL + "1 cha 5 5",
        DEAL + "1 play 5 5;2 kkori 5",
        DEAL + "1 play 5;4 pass;3 pass;2 cha 5 5",
        DEAL + "1 play 5;2 cha 5 5;3 kkori 5;4 cha 5 5",
    ],
    "not-a-match": [DEAL + "1 play 5;2 cha 6 6", DEAL + "1 play 5;2 cha 5 5;3 kkori 6"],
    "own-play": [DEAL + "1 play 5;1 cha 5 5"],
    "too-late": [
        DEAL + "1 play 5;2 cha 5 5;1 pass;3 kkori 5",
        SASAKKI + "rule window next-play;deal;1 play 5;4 pass;3 pass;2 pass;3 cha 5 5",
    ],
    "out-of-turn": [
        DEAL + "1 play 5;2 pass",
        START + "2 moon take",
        SASAKKI + "rule first-lead winner;" + WON + "amend 1 2 1 3 4 red 1 times 1;deal;2 play 5",
    ],
    "must-lead": [DEAL + "1 pass", SASAKKI + "rule after-cha leads;deal;1 play 5;2 cha 5 5;2 pass"],
    "player-is-out": [ONE_IS_OUT + "4 pass;1 pass"],
    "impossible-cards": [
        DEAL + "1 play 5 5;4 play 5 5 5",
        DEAL + "1 play H5;2 cha ♡5 S5",
        DEAL + "1 play R10;2 cha H10 D10",
        DEAL + "run 1 2;3 play R10",
        DEAL + f"run 1 2;1 play {TWELVE}",
        HORROR + "result 12 12 12 13",
        HORROR + "result 1 2 3 4;amend 1 49 0 0 0",
        START + "1 moon attach 4 ghost to 2;2 moon attach 4 ghost to 3;3 moon attach 2 ghost to 4",
    ],
    "stop-without-run": [DEAL + "stop 1"],
    "stop-by-runner": [DEAL + "run 1 2;stop 2"],
    "contradicts-play": [
        DEAL + "run 1 2;result 1 2 3 4 red 1 3",
        DEAL + "1 play R10;result 1 2 3 4 red 2",
        ONE_IS_OUT + "result 2 1 3 4 red 2",
        ONE_IS_OUT + "result 1 2 3 4 red 1 2",
    ],
    "must-burn": [HAUNTED + "2 sun discard"],
    "no-such-set": [
        HAUNTED + "2 sun burn 2 demon",
        START + "1 moon attach 2 to 2;2 sun burn 2 ghost",
        START + "1 moon attach 3 to 2;2 sun burn 3",
    ],
    "too-few-cards": [START + "1 moon attach 5 to 2", START + "1 moon attach 1 to 2"],
    "own-seat": [START + "1 moon attach 2 to 1", SASAKKI + "pay 1 1 2"],
    "already-haunted": [HAUNTED + "2 moon take;3 moon attach 2 to 2"],
    "not-now": [
        DEAL + "run 1;run 2",
        DEAL + "1 play 5;run 2",
        DEAL + "rule bombs any",
        DEAL + "until deals 3",
        DEAL + "players A, B, C, D",
        DEAL + "deal",
        DEAL + "end",
        SASAKKI + "1 play 5",
        SASAKKI + "abandon",
        SASAKKI + WON + "amend 2 void",
        START + "result 1 2 3 4",
        START + "1 purge hand",
        START + "1 moon attach 3 to 2 discard",
    ],
    "match-over": [
        SASAKKI + "until deals 1;" + WON + "deal",
        SASAKKI + WON + "end;amend 1 void;deal",
        HORROR + "rule games 1;result 1 2 3 4;start 1",
        LIVES + "players A, B;A -20;A +1",
    ],
    "choice-needed": [
        DEAL + "1 play R10;result 1 2 3 4",
        HAUNTED + "2 moon attach 4 to 3",
        FIVE_SUNS + "2 moon take",
    ],
}


@pytest.mark.parametrize(
    ("reason", "lines"), [(reason, one) for reason in REFUSED for one in REFUSED[reason]]
)
def test_the_last_line_is_refused(reason, lines):
    fault = result(lines)
    assert (fault.get("reason"), fault.get("line")) == (reason, lines.count(";") + 1)


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (DEAL, {"turn": None, "cards": [12, 12, 12, 12]}),
        (DEAL + "1 play 5;abandon", {"deals": 0, "turn": None, "cards": None}),
        (SASAKKI + "rule direction counterclockwise;rule direction clockwise;deal;1 play 5", {"turn": 2}),
        (SASAKKI + "rule first-lead winner;" + WON + "deal;abandon;deal", {"turn": 1}),
        (SASAKKI + "rule window next-play;deal;1 play 5;4 pass;3 pass;4 cha 5 5", {"turn": 3}),
        (DEAL + "1 play B10;2 cha R10 R10;1 kkori B10;result 2 1 3 4", {"scores": [-2, 6, -2, -2]}),
        (ONE_IS_OUT + "4 pass;3 pass;2 pass", {"turn": 4, "cards": [0, 12, 12, 12]}),
        (SASAKKI + "until deals 1;until points 3;" + WON, {"over": False, "winners": []}),
        (SASAKKI + "until points 3;" + WON + "pay 3 1 1", {"over": True, "winners": [1]}),
        (SASAKKI + "until chips 2;" + WON, {"over": True, "winners": [1, 2]}),
        (SASAKKI + "until minutes 1;" + WON * 3, {"over": False}),
        (SASAKKI + "end", {"over": True, "winners": [1, 2, 3, 4]}),
        (SASAKKI + "until deals 1;" + WON + "amend 1 void", {"deals": 0, "over": False}),
        (
            SASAKKI + WON * 2 + "amend 1 void;amend 2 4 3 2 1 red 4 times 4;amend 2 4 3 2 1 red 4 times 2",
            {"deals": 1, "scores": [-4, -4, -4, 12]},
        ),
        (
            SASAKKI + WON + "amend 1 void;amend 1 1 3 2 4 red 1 2 times 1",
            {"deals": 1, "scores": [1, 1, -1, -1]},
        ),
        (HAUNTED + "2 sun burn 2", {"attached": [0, 0, 0, 0], "hands": [2, 4, 2, 2], "hell": 2}),
        (
            HORROR + "rule burn any-set;start 1;1 moon attach 3 to 2;2 sun burn 3",
            {"attached": [0, 1, 0, 0], "hell": 3},
        ),
        (FIVE_SUNS, {"turn": 1, "round": 5}),
        (FIVE_SUNS + "1 purge none", {"turn": 2, "round": 5}),
        (START + "abandon", {"games": 0, "turn": None, "graveyard": None}),
        (HORROR + "result 5 5 6 7", {"flames": [10, 10, 8, 7], "winners": [], "souls_taken": []}),
        (HORROR + "rule games 1;result 5 5 5 5", {"winners": [1, 2, 3, 4], "souls_taken": []}),
        (HORROR + "rule games 1;result 1 2 3 4;amend 1 void", {"games": 0, "over": False}),
        (HORROR + "rule flames 1;result 1 2 3 4;result 1 2 3 4;amend 2 4 1 1 1", {"flames": [0, 0, 0, 0]}),
        (LIVES + "1 +5000;2 -5000;2 +1", {"lives": [999, 1, 20, 20], "over": False}),
    ],
)
def test_a_sound_record(lines, wanted):
    assert wanted.items() <= result(lines).items()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("", "empty"),
        ("deal", "starts with"),
        ("game poker", "names no game"),
        (SASAKKI + "game horror", "second"),
        (SASAKKI + "players A, B, C", "4 names"),
        (SASAKKI + "players A, B, a, D", "Two players"),
        (SASAKKI + "players A, B, 3, D", "number"),
        (SASAKKI + "players A, , C, D", "no name"),
        (SASAKKI + "rule bombs all", "more-cards"),
        (SASAKKI + "rule flames 3", "not a house rule"),
        (SASAKKI + "until points many", "whole number"),
        (SASAKKI + "until points 0", "whole number"),
        (SASAKKI + "pay 1 2 0", "1 point or more"),
        (SASAKKI + "pay 1 2 " + "9" * 900, "too large"),
        (SASAKKI + "players A, B, A B, D;deal;run A B", "two ways"),
        (DEAL + "5 pass", "a seat"),
        (DEAL + "1 play", "cards"),
        (DEAL + "1 play 2", "not a card"),
        (DEAL + "1 play 77", "not a card"),
        (DEAL + "1 play 7 ♡ 8", "not a card"),
        (DEAL + "1 play 9 10 J", "colour"),
        (DEAL + "result 1 2 2 4 red 1", "twice"),
        (SASAKKI + WON + "amend 1 1 2 3 4 red 1 times 3", '"4"'),
        (HORROR + "rule games 11", "1 to 10"),
        (HORROR + "until deals 3", "Only Sasakki"),
        (START + "1 moon attach 2 zombie to 2", "zombie"),
        (START + "1 moon attach 2 ghost", "who gets"),
        (LIVES + "1 5", "sign"),
        (LIVES + "1 +1²", "1²"),
        (LIVES + "1 +1,000", "000"),
        (LIVES + "players A, B;3 +1", "1 to 2"),
    ],
    ids=lambda value: value[-30:],
)
def test_the_last_line_is_unreadable_and_the_message_names_the_cause(lines, cause):
    fault = result(lines)
    assert (fault["reason"], fault["line"]) == ("unreadable", lines.count(";") + 1)
    assert cause in fault["message"]


def test_the_first_fault_is_the_one_reported():
    assert result(DEAL + "1 pass;nonsense")["reason"] == "must-lead"
    assert result(DEAL + "nonsense;1 pass")["reason"] == "unreadable"
