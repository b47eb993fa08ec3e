"""The standings by name, over all the matches that were finished."""

import pytest

from haedal.rules import events
from haedal.store import season, season_edits
from tests.store.evening import (
    NAMES,
    SCORED_DEAL,
    example,
    followed_deal,
    move_the_log,
    play_deal,
    seasons_in,
    small_flash,
    switch_on,
    win_at_lives,
)

ONE_DEAL = {"until": "deals", "limit": 1}


@pytest.fixture
def flash():
    return small_flash(16)


@pytest.fixture
def store(flash):
    return switch_on(flash)


def table(flash, game="lives"):
    return {name: row for (_, name), row in seasons_in(switch_on(flash), [game]).items()}


def test_only_finished_matches_count_and_an_undo_is_followed(flash, store):
    store.start_match("lives", {}, "AB").enter((events.CHANGE, 0, -1))
    win_at_lives(store, "AB")
    match = win_at_lives(store, "BCA", winner=2)
    assert table(flash) == {"A": (2, 2, 6), "B": (2, 0, 0), "C": (1, 0, 0)}
    match.undo()
    assert table(flash) == {"A": (1, 1, 3), "B": (1, 0, 0)}
    match.redo()
    match.rename("BDa")
    assert table(flash) == {"A": (2, 2, 6), "B": (2, 0, 0), "D": (1, 0, 0)}


def test_a_correction_is_followed_even_after_other_games(flash, store):
    store.start_match("sasakki", ONE_DEAL, "ABCD").enter(*SCORED_DEAL)
    assert table(flash, "sasakki") == {"A": (1, 1, 1), "B": (1, 0, -1), "C": (1, 1, 1), "D": (1, 0, -1)}
    win_at_lives(store, "AB")
    match = store.resume("sasakki")
    old = match.last_row[6:]
    assert match.enter(events.amend(1, old, (1, 0, *old[2:]))) is None
    assert {name: total for name, (_, _, total) in table(flash, "sasakki").items()} == dict(
        zip("ABCD", match.game.totals, strict=True)
    )
    assert match.game.totals != [1, -1, 1, -1]


def test_honours_add_up_by_person(store):
    for names in (NAMES, NAMES[::-1]):
        store.start_match("sasakki", ONE_DEAL, names)
        play_deal(store)
        horror = store.start_match("horror", example("horror-match").game.rules, names)
        play_deal(store, example("horror-match").events)
    chas = [sum(event[:2] == (events.CHA, seat) for event in followed_deal()) for seat in range(4)]
    found = {one.name: one.honours["chas"] for one in season.standings(store, "sasakki")}
    assert any(chas) and found == {name: chas[seat] + chas[3 - seat] for seat, name in enumerate(NAMES)}
    souls = {one.name for one in season.standings(store, "horror") if one.honours["souls"]}
    assert souls and souls == {NAMES[one] for seat in horror.game.souls_taken for one in (seat, 3 - seat)}


def test_five_hundred_matches_outlive_the_ring_and_take_no_more_reading(flash, store, monkeypatch):
    reads = []
    for count in (10, 490):
        for number in range(count):
            win_at_lives(store, ("Ada", "", "해달"), winner=number % 2)
        store, read = switch_on(flash), []
        monkeypatch.setattr(store.tape, "read", lambda at, r=read, f=store.tape.read: r.append(at) or f(at))
        season.standings(store, "lives")
        reads.append(len(read))
    assert table(flash) == {"Ada": (500, 250, 750), 1: (500, 250, 750), "해달": (500, 0, 0)}
    assert reads[0] == reads[1]
    assert store.match_numbers()[0] > 100


def test_a_game_that_is_not_played_for_laps_keeps_its_season(flash, store):
    win_at_lives(store, "AB")
    store.start_match("lives", {}, "AB")
    store.start_match("sasakki", {}, NAMES)
    move_the_log(store, 40)
    assert (table(flash), store.problems) == ({"A": (1, 1, 3), "B": (1, 0, 0)}, [])


def test_guests_make_way_for_regulars_when_there_are_too_many_names(flash, store):
    for number in range(40):
        win_at_lives(store, ("Regular" if number < 2 else "Host", f"손님해달{number}", f"손님별님{number}"))
    found = table(flash)
    assert len(found) == season.MOST_NAMES
    assert found["Regular"] == (2, 2, 6) and "손님별님39" in found and "손님해달0" not in found


def test_starting_afresh_leaves_the_matches_and_the_other_games(flash, store):
    store.start_match("sasakki", ONE_DEAL, NAMES).enter(*SCORED_DEAL)
    win_at_lives(store, "AB")
    win_at_lives(store, "AB")
    season_edits.start_afresh(store, "lives")
    assert (table(flash), len(table(flash, "sasakki")), store.match_numbers()) == ({}, 4, [1, 2, 3])
    store.start_match("lives", {"start": 3}, "AB").enter((events.CHANGE, 0, -1))
    season_edits.start_afresh(store, "lives")
    store.match.enter((events.CHANGE, 0, -2))
    assert table(flash) == {"A": (1, 0, 0), "B": (1, 1, 3)}


def test_a_rename_reaches_every_game_and_joins_two_spellings(flash, store):
    win_at_lives(store, ("Mina", "Jun"))
    win_at_lives(store, ("Mian", "Jun"))
    store.start_match("sasakki", ONE_DEAL, ("Mian", "Jun", "", "")).enter(*SCORED_DEAL)
    assert season_edits.rename(store, "Mian", "Mina") and season_edits.rename(store, 2, "Sora")
    assert table(flash) == {"Mina": (2, 2, 6), "Jun": (2, 0, 0)}
    assert set(table(flash, "sasakki")) == {"Mina", "Jun", "Sora", 3}
    assert store.match.names == ("Mina", "Jun", "Sora", "")
    assert not season_edits.rename(store, "Jun", "mina"), "they played each other"
    assert table(flash)["Jun"] == (2, 0, 0)


def test_someone_who_joined_counts_and_can_be_renamed(flash, store):
    match = store.start_match("sasakki", ONE_DEAL, "ABCD")
    assert match.enter((events.SEATING, 4, 1, 2, 3, "E"), *SCORED_DEAL) is None
    win_at_lives(store, "AB")
    assert season_edits.rename(store, "E", "Eun")
    found = table(flash, "sasakki")
    assert (found["Eun"], found["A"], "E" in found) == ((1, 1, 1), (1, 0, 0), False)
    assert store.match.game.NAME == "lives"
