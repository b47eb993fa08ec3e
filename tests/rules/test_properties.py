"""What holds at every moment of every match."""

import pytest

from haedal.rules import GAMES, events, new_game, sheet
from haedal.store.journal import Store
from host_sim.flash import Flash
from tests.rules.random_matches import SCALE, RandomMatch, state_of

_UNLISTED = {events.RESULT, events.ABANDON, events.AMEND, events.PAY, events.END}
_INFORMING = {events.BEGIN, events.CLAIM, events.ROLL}


def moments(name, matches, count=250):
    """Yields (game, rows so far) after each event of some random matches."""
    for seed in range(matches * SCALE):
        match = RandomMatch(name, seed).play(count)
        game, rows = new_game(name, match.rules, match.game.seats), []
        for event in match.events():
            rows += filter(None, [game.apply(event)])
            yield game, rows


def test_sasakki_accounts_for_48_cards_and_its_points_sum_to_zero():
    for game, _ in moments("sasakki", 30):
        assert sum(game.totals) == 0
        if game.deal:
            assert sum(game.deal.left) + sum(game.deal.deck.seen) == 48
            assert min(game.deal.left) >= 0
            assert max(game.deal.deck.seen) <= 4


def test_horror_accounts_for_48_cards():
    for game, _ in moments("horror", 30):
        if table := game.table:
            assert sum(table.counts()) + table.hell + table.graveyard == 48
            assert min(*table.hands, table.hell, table.graveyard) >= 0


@pytest.mark.parametrize("name", ["sasakki", "horror"])
def test_the_corrected_sheet_adds_up_to_the_totals(name):
    for game, rows in moments(name, 20):
        if not game.is_open:
            standing = list(sheet.corrected(reversed(rows)))
            assert game.points == [sum(sheet.points_of(row)[seat] for row in standing) for seat in range(4)]
            assert game.counted == sum(bool(sheet.result_of(row)) for row in standing)


@pytest.mark.parametrize("name", GAMES)
def test_some_action_is_legal_until_the_match_is_over(name):
    for game, _ in moments(name, 8):
        assert (next(game.legal_events(), None) is None) == game.over


@pytest.mark.parametrize("name", GAMES)
def test_a_restored_snapshot_is_the_same_match(name):
    for game, _ in moments(name, 20):
        if not game.is_open:
            twin = new_game(name, game.rules, game.seats)
            twin.restore(game.snapshot())
            assert state_of(twin) == state_of(game)


@pytest.mark.parametrize("name", GAMES)
def test_a_refused_event_changes_nothing(name):
    refused = 0
    for seed in range(12):
        match = RandomMatch(name, seed)
        before = state_of(match.game)
        for _ in range(500):
            event = match.attempt()
            refusal = match.game.check(event)
            assert state_of(match.game) == before
            if refusal:
                refused += 1
            else:
                match.enter(event)
                before = state_of(match.game)
    assert refused > 100


@pytest.mark.parametrize("name", GAMES)
def test_undo_restores_the_state_exactly(name):
    for seed in range(4 * SCALE):
        played, flash = RandomMatch(name, seed).play(120), Flash()
        match = Store(flash.log, flash.archive).start_match(name, played.rules, played.names)
        states = []
        for event in played.events():
            states.append(state_of(match.game))
            assert match.enter(event) is None
        for event in reversed(played.events()):
            assert match.undo() == (event,)
            assert state_of(match.game) == states.pop()


def test_every_sasakki_move_that_is_allowed_is_also_offered():
    match = RandomMatch("sasakki", 1).play(120)
    game, offered = new_game("sasakki", match.rules), set()
    for event in match.events():
        if event[0] not in _UNLISTED | _INFORMING | {events.DEAL}:
            assert event in game.legal_events()
            offered.add(event[0])
        game.apply(event)
    assert offered >= {events.PLAY, events.PASS, events.CHA}
