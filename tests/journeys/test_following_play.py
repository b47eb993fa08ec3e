"""Sasakki, with every play and pass entered. Play goes 1, 4, 3, 2."""

import pytest

from haedal import sound
from haedal.rules import events
from haedal.rules.sasakki.cards import RANKS, TEN, rank_of, red_tens
from haedal.rules.sasakki.combinations import classify
from host_sim.hand import steps_to
from host_sim.script import Press, Wait
from tests.store.evening import followed_deal


def follow(table, *choices, **rules):
    """Seat 1 leads."""
    table.start("sasakki", way=1, **rules).press("seat1")
    table.choose(*choices)
    table.wait(1000)


def enter(table, event):
    """An event of a record, as a table would enter it."""
    kind, seat, cards = event[0], event[1] + 1, tuple(sorted(event[2:]))
    ranks = [RANKS[rank_of(card)] for card in cards]
    if kind == events.PASS:
        table.choose("pass")
    elif kind != events.PLAY:
        table.choose("cha" if kind == events.CHA else "kkori")
        if table.screen == "seats":
            table.choose(f"seat{seat}")
    elif (shape := classify(cards).kind) == "triple":
        table.choose("bomb", ranks[0])
    elif shape == "single":
        table.choose(ranks[0])
    elif "pass" not in table.controls:
        table.choose(shape, *dict.fromkeys((ranks[0], ranks[-1])))
    else:
        table.choose(ranks[0])
    if RANKS[TEN] in ranks:
        table.choose(f"red{red_tens(cards)}")


def play_the_example_deal(table):
    table.press("seat4")
    for event in followed_deal()[1:]:
        enter(table, event)


def cards_left(table, seat, count):
    return f"{table.name(seat)} {count}" in table.texts


def test_a_whole_match_finds_places_teams_and_score_by_itself(any_table):
    table = any_table.start("sasakki", way=1, limit=2)
    play_the_example_deal(table)
    assert table.shows("score.first-third") and table.standings == [-1, 1, -1, 1]
    table.choose("continue")
    assert table.totals == [-1, 1, -1, 1]
    play_the_example_deal(table)
    table.choose("continue")
    assert table.shows("final.shared") and table.standings == [-2, 2, -2, 2]


def test_the_turn_the_play_to_beat_and_the_cards_left(table):
    follow(table, "pair", "5")
    assert table.shows("follow.beat", name=4) and table.shows("play.pair", low="5")
    assert cards_left(table, 1, 10) and cards_left(table, 4, 12)
    table.choose("9", "pass", "pass", "pass")
    assert table.shows("follow.lead", name=4) and "pass" not in table.controls


@pytest.mark.parametrize(
    ("choices", "key", "facts"),
    [
        ("8 8", "too-low", {"cards": "8", "top": "8"}),
        ("8 other 9 9 done", "wrong-shape", {"cards": "9 9", "top": "8"}),
        ("8 other 3 9 done", "not-a-combination", {"cards": "3 9"}),
        ("straight 3 5 bomb 9", "bomb-too-short", {"cards": "9 9 9", "top": "3 4 5"}),
        ("bomb 9 8", "too-low.bomb", {"cards": "8 8 8", "top": "9 9 9"}),
        ("8 cha seat3 bomb 9", "no-bomb-on-interrupt.cha", {"cards": "9 9 9", "top": "8 8"}),
        ("pair 8 bomb 8", "impossible-cards.fifth", {"cards": "8 8 8", "top": "8"}),
    ],
)
def test_a_refusal_says_why_with_the_cards_and_changes_nothing(table, choices, key, facts):
    follow(table, *choices.split())
    assert table.shows("why." + key, **facts) and sound.REFUSED[0] in table.heard
    table.restart()
    assert cards_left(table, 4, 12) and cards_left(table, 2, 12)


def test_the_ladder_of_bombs(table):
    follow(table, "3")
    for choices, play in (("K", "triple"), ("sasakki", "sasakki"), ("four 5", "four"), ("pig", "pig")):
        table.choose("bomb", *choices.split())
        assert table.shows("play." + play, low=choices[-1])
    assert "pig" in table.pictures
    table.choose("bomb", "black-pig")
    assert table.shows("play.black-pig") and "black-pig" in table.pictures


def test_a_cha_and_its_kkori_take_the_turn(table):
    follow(table, "straight", "5", "7")
    table.buzz(3)
    assert table.shows("claim.shows", name=3)
    table.choose("stands")
    assert cards_left(table, 3, 6) and table.shows("follow.beat", name=2)
    table.wait(1000)
    table.buzz(1)
    table.choose("stands")
    assert cards_left(table, 1, 6) and table.shows("follow.beat", name=4)
    table.wait(1000)
    table.buzz(2)
    assert table.shows("why.nothing-to-interrupt.on-kkori", top="5 6 7")


def test_a_false_claim_gives_the_floor_to_the_next(table):
    follow(table, "8")
    table.buzz(2, 40, 3)
    table.choose("other", "9", "9", "done")
    assert table.shows("why.not-a-match.cha", top="8", needed="8 8", cards="9 9")
    table.choose("ok")
    assert table.shows("claim.shows", name=3)


def test_nobody_interrupts_their_own_play(table):
    follow(table, "8")
    table.buzz(1)
    assert table.shows("why.own-play", seat=1, top="8") and sound.REFUSED[0] in table.heard


def test_a_claim_after_a_pass_is_too_late(table):
    follow(table, "8", "pass")
    table.buzz(2)
    assert table.shows("why.too-late", top="8", other=4)


def test_a_claim_after_the_next_players_press_is_too_late(table):
    follow(table, "8")
    table.buzz(4, 60, 2)
    assert table.shows("claim.gap", name=2, count=60) and table.shows("why.too-late.begun", top="8", other=4)


def test_the_next_player_cannot_shut_claims_out_in_the_grace_time(table):
    follow(table)
    table.choose("8")
    table.buzz(4, 500, 2)
    assert table.shows("claim.shows", name=2)


@pytest.mark.parametrize(
    ("answer", "key"), [("call-first", "claim.shows"), ("entry-first", "claim.cha-fails")]
)
def test_the_table_says_whether_a_pass_or_a_close_claim_came_first(table, answer, key):
    follow(table, "8")
    table.choose("pass")
    table.buzz(2)
    assert table.shows("claim.which")
    table.choose(answer)
    assert table.shows(key, name=2)


def test_a_claim_waits_while_the_missing_play_is_entered(table):
    follow(table, "8")
    table.buzz(2)
    table.choose("missing")
    assert table.shows("follow.waiting", name=2)
    table.choose("K", "stands")
    assert cards_left(table, 2, 10) and table.shows("play.pair", low="K")


def test_the_table_overrules_the_device(table):
    follow(table, "10", "red1")
    table.menu("by-hand")
    table.place((3, 4, 1, 2), reds=(3, 4))
    table.choose("record")
    assert table.totals == [-2, -2, 2, 2]


def test_dropping_to_keeping_score_remembers_the_cards_that_were_seen(table):
    follow(table, "10", "red1")
    table.menu("keep-score", "deal-over")
    table.place((3, 4, 1, 2), reds=(3, 4))
    assert table.shows("why.contradicts-play.red", seat=1)
    table.choose("overrule", "record")
    assert table.totals == [-2, -2, 2, 2] and "deal-over" in table.controls


def test_a_restart_comes_back_to_the_same_turn(table):
    follow(table, "8", "K", "pass")
    before = table.texts
    table.restart()
    assert table.texts == before and table.shows("follow.beat", name=2)


def test_the_house_rule_direction(table):
    follow(table, "8", direction="clockwise")
    assert table.shows("follow.beat", name=2)


def test_the_house_rule_bombs(table):
    follow(table, "straight", "3", "7", "bomb", "9", bombs="any")
    assert cards_left(table, 4, 9)


def test_the_house_rule_after_cha(table):
    follow(table, "8", "cha", "seat3", after_cha="leads")
    assert table.shows("follow.lead", name=3)


def test_the_house_rule_window(table):
    follow(table, "8", "pass", window="next-play")
    table.buzz(2)
    assert table.shows("claim.shows", name=2)


def test_a_claim_can_wait_for_the_first_lead_of_a_deal(table):
    follow(table)
    table.buzz(3)
    table.choose("missing", "8")
    assert table.shows("claim.shows", name=3)
    table.choose("stands")
    assert [event[:2] for event in table.device.app.match.events()][1:] == [(events.PLAY, 0), (events.CHA, 2)]


def test_a_tap_on_its_way_to_pass_does_not_rule_on_a_claim(table):
    follow(table, "8")
    (tap,) = steps_to(table.device, "pass", True)
    table.do(Press(("seat2",)), Wait(60), tap)
    assert table.shows("claim.shows", name=2)
    table.do(tap)
    assert table.shows("follow.waiting", name=2)
    assert table.device.app.match.last[-1][0] == events.PLAY


def test_the_seat_that_a_pass_has_just_put_on_turn_is_asked_which_came_first(table):
    follow(table, "8")
    table.do(*steps_to(table.device, "pass", True), Wait(100), Press(("seat3",)))
    assert table.shows("claim.which")


def test_a_kkori_can_wait_for_its_cha(table):
    follow(table, "8")
    table.buzz(1)
    table.choose("missing", "cha", "seat2")
    assert table.shows("claim.shows", name=1)
    table.choose("stands")
    assert table.device.app.match.last[-1][:2] == (events.KKORI, 0)


def test_a_waiting_claim_lapses_once_the_table_has_played_on(table):
    follow(table, "pair", "5")
    table.buzz(2)
    table.choose("missing")
    table.wait(120_000)
    table.choose("pass", "pass", "pass", "7")
    assert table.screen == "sasakki.follow" and not table.shows("follow.waiting", name=2)


def test_the_claimant_is_named_as_late_when_the_next_player_wins_the_race(table):
    follow(table, "8")
    table.buzz(4, 200, 2)
    assert table.shows("claim.first", name=4) and table.shows("claim.late", name=2)


def test_a_press_in_the_grace_time_is_given_no_margin(table):
    table.start("sasakki", way=1).press("seat1")
    table.choose("8")
    table.buzz(4, 200, 2)
    assert table.shows("claim.first", name=2) and table.shows("claim.grace", name=4)


def test_where_no_press_begins_a_turn_the_seat_on_turn_can_claim(table):
    follow(table, "8", window="next-play")
    table.buzz(4, 200, 2)
    assert table.shows("claim.first", name=4) and table.shows("claim.shows", name=4)
