"""`window take-back` and `pig stops-play`, case by case. Seats are 1 to 4, and play goes 1, 4, 3, 2."""

import random

import pytest

from haedal.rules import events, new_game
from haedal.rules.sasakki import combinations
from haedal.rules.sasakki.cards import card
from haedal.store.journal import Store
from host_sim.flash import Flash
from tests.rules.random_matches import SCALE, state_of
from tests.rules.translate import sasakki_event

TAKE_BACK = {"window": "take-back"}
STOPS = {"pig": "stops-play"}
PASSES = "4 pass, 3 pass, 2 pass"


def event_of(line):
    """Such as "2 cha 55". R is a red ten and B a black one."""
    seat, how, ranks = [*line.split(), ""][:3]
    return sasakki_event((how, int(seat), [{"R": "HT", "B": "ST"}.get(one, "S" + one) for one in ranks]))


def after(rules, lines):
    game = new_game("sasakki", rules)
    for event in [(events.DEAL, 0), *map(event_of, lines.split(","))]:
        assert game.check(event) is None, event
        assert event[0] == events.DEAL or event in game.legal_events()
        game.apply(event)
    return game


@pytest.mark.parametrize(
    ("lines", "turn", "left"),
    [
        ("1 play 5, 4 play 9, 3 pass, 2 cha 55", 1, [11, 10, 12, 12]),
        ("1 play 5, 4 play 9, 4 cha 55", 3, [11, 12, 12, 10]),
        ("1 play 5, 4 play 9, 1 cha 99", 4, [9, 12, 12, 11]),
        ("1 play 5, 4 play 9, 3 play K, 2 cha 99, 1 kkori 9", 4, [10, 10, 12, 11]),
    ],
)
def test_a_take_back_returns_the_second_single(lines, turn, left):
    deal = after(TAKE_BACK, lines).deal
    assert (deal.turn + 1, deal.left) == (turn, left)


@pytest.mark.parametrize(
    ("lines", "claim", "reason"),
    [
        ("1 play 5, 4 play 9", "1 cha 55", "own-play"),
        ("1 play 5, 4 play 9", "4 cha 99", "own-play"),
        ("1 play 5, 4 play 9, 3 play K", "2 cha 55", "not-a-match"),
        ("1 play 5, 4 play 9, 3 pass, 2 pass, 1 pass", "2 cha 55", "too-late"),
        ("1 play 5, 4 play 999", "2 cha 55", "nothing-to-interrupt"),
        ("1 play 345, 4 play 678", "2 cha 334455", "not-a-match"),
        (f"1 play 5, {PASSES}, 1 play 9", "2 cha 55", "not-a-match"),
        ("1 play 5, 2 cha 55, 3 kkori 5, 2 play 9", "4 cha 55", "not-a-match"),
    ],
)
def test_only_a_single_just_beaten_by_a_single_is_taken_back(lines, claim, reason):
    assert after(TAKE_BACK, lines).check(event_of(claim)).reason == reason


def test_a_take_back_is_as_if_the_single_was_never_played():
    start = "4 play 3456789BJQK, 3 pass, 2 pass, 1 play 456789BJQKA, 4 pass, 3 pass, 2 pass, 1 play 3"
    assert after(TAKE_BACK, start + ", 4 play R").deal.places == [0, 3]
    taken, never = after(TAKE_BACK, start + ", 4 play R, 2 cha 33"), after(TAKE_BACK, start + ", 2 cha 33")
    assert state_of(taken) == state_of(never) and taken.deal.places == [0]


def test_the_third_to_go_out_ends_the_deal_before_any_take_back():
    game = after(
        TAKE_BACK,
        f"1 play 3456789BJQKA, {PASSES}, 4 play 3456789BJQKA, 3 pass, 2 pass,"
        "3 play 3456789RJQ, 2 play 456789RJQK, 3 pass, 2 play 3, 3 play K, 2 play A",
    )
    assert game.deal is None and game.check(event_of("3 cha KK")).reason == "not-now"


@pytest.mark.parametrize(
    ("lines", "turn", "kind"),
    [
        ("2 play 88, 1 play RR", 1, "pig"),
        ("2 play 88, 1 play RR, 3 play BB", 3, "black-pig"),
        ("1 play RR, 1 play BB", 4, "pair"),
        (f"1 play 3344556677, {PASSES}, 1 play RR", 4, "pig"),
        (f"1 play 3344556677, {PASSES}, 1 play RR, 4 play BB", 4, "black-pig"),
    ],
)
def test_a_pig_stops_play(lines, turn, kind):
    deal = after(STOPS, lines).deal
    assert (deal.turn + 1, deal.top.kind, deal.leading) == (turn, kind, kind != "pair")


@pytest.mark.parametrize(
    ("lines", "move", "reason"),
    [
        ("1 play RR", "4 pass", "out-of-turn"),
        ("1 play RR", "1 pass", "must-lead"),
        ("1 play RR", "3 play 99", "out-of-turn"),
        ("1 play RR, 1 play 3", "3 play BB", "out-of-turn"),
        ("1 play B, 3 cha RR", "4 play BB", "out-of-turn"),
    ],
)
def test_only_the_black_pig_comes_out_of_turn_and_only_before_the_lead(lines, move, reason):
    assert after(STOPS, lines).check(event_of(move)).reason == reason


def test_48_cards_are_accounted_for_through_take_backs_and_their_undo():
    taken_back = places_lost = 0
    for seed in range(25 * SCALE):
        chance, flash = random.Random(seed), Flash()
        match = Store(flash.log, flash.archive).start_match("sasakki", TAKE_BACK, [""] * 4)
        match.enter((events.DEAL, 0))
        while deal := match.game.deal:
            seat = deal.turn or 0
            plays = [way for rank in range(12) for way in combinations.colourings((card(rank),))]
            moves = [(events.PLAY, seat, *way) for way in plays] + [(events.PASS, seat)]
            if deal.beaten and (chance.random() < 0.15 or not deal.left[deal.top_seat]):
                ways = combinations.colourings(deal.beaten.answer())
                chas = [(events.CHA, one, *way) for one in range(4) for way in ways]
                moves = [move for move in chas if not deal.check(move)] or moves
            move = chance.choice([move for move in moves if not deal.check(move)])
            before, places = state_of(match.game), len(deal.places)
            assert match.enter(move) is None
            if move[0] == events.CHA:
                taken_back += 1
                places_lost += len(deal.places) < places
                made = state_of(match.game)
                match.undo()
                assert state_of(match.game) == before
                match.redo()
                assert state_of(match.game) == made
            if deal := match.game.deal:
                assert sum(deal.left) + sum(deal.deck.seen) == 48
                assert sorted(deal.places) == [seat for seat in range(4) if not deal.left[seat]]
                assert deal.deck.red_tens + deal.deck.black_tens == deal.deck.seen[7]
                assert len(deal.reds_played) == deal.deck.red_tens
    assert taken_back > 30 and places_lost
