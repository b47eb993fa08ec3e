"""A table that moves: people own their points, and the match can change."""

import pytest

from haedal.rules import events
from haedal.store.journal import Store
from host_sim.assets import tours
from host_sim.flash import Flash
from tests.fuzz.invariants import export_faults
from tests.journeys.table import numbers

FOUR = ("Mina", "Jun", "Sora", "Tae")
GUESTS = ("Hana", "Bo", "Yuri", "Dan", "Ninth")
LONG = (
    "남궁해달별",
    "황보민준이",
    "선우소라님",
    "독고태오야",
    "Wilhelmin",
    "Maximilia",
    "제갈하늘빛",
    "Guillermo",
)


@pytest.fixture
def group(sit_down):
    """Makes a table whose names the device knows. Afterwards each match must export as a sound record."""
    tables = []

    def make(game="sasakki", names=FOUR + GUESTS, options=None, **rules):
        flash = Flash()
        store = Store(flash.log, flash.archive)
        store.put("names", names[:4])
        store.put("roster", tuple(filter(None, names)))
        tables.append(sit_down(storage=flash, **options or {}))
        return tables[-1].start(game, **rules)

    yield make
    assert [fault for table in tables for fault in export_faults(table.device.app.store.match)] == []


def seat(table, number, name, why="moved"):
    table.menu("players", f"seat{number}", "name:" + name, why, "done")


def scores(table):
    match = table.device.app.match
    return dict(zip(match.people, match.game.scores, strict=True))


def plates(table):
    return [(name, total) for name, total in zip(table.device.app.screen.names, table.totals, strict=True)]


def row(table, name):
    return next(label for label in table.on(name) if "\t" in label).split("\t")


@pytest.mark.parametrize("options", [{}, {"board": "explorer", "lang": "ko"}], ids=["touch", "keys"])
def test_two_change_chairs_with_their_points_and_undo_takes_back_the_move(group, options):
    table = group(options=options)
    table.score(reds=(1,))
    seat(table, 1, "Sora")
    table.restart()
    assert plates(table) == [("Sora", -2), ("Jun", -2), ("Mina", 6), ("Tae", -2)]
    table.choose("undo")
    assert plates(table) == [("Mina", 6), ("Jun", -2), ("Sora", -2), ("Tae", -2)]
    assert table.shows("entry.undone", what=table.word("entry.seating"))


def test_names_entered_wrongly_leave_the_points_in_their_seats(group):
    table = group()
    table.score(reds=(1,))
    seat(table, 1, "Sora", "misnamed")
    seat(table, 2, "Hana", "misnamed")
    assert plates(table) == [("Sora", 6), ("Hana", -2), ("Mina", -2), ("Tae", -2)]
    table.choose("undo", "undo")
    assert scores(table) == {"Mina": 6, "Jun": -2, "Sora": -2, "Tae": -2}


def test_a_move_is_undone_where_it_was_made(group):
    table = group()
    table.score(reds=(1,))
    table.menu("players", "seat1", "name:Hana", "moved", "undo")
    assert table.on("seat1") == ["Mina"] and "undo" not in table.controls


def test_before_any_entry_the_device_does_not_ask(group):
    table = group()
    table.menu("players", "seat1", "name:Hana", "seat2", "name:Tae", "done")
    assert list(scores(table)) == ["Hana", "Tae", "Sora", "Jun"]


def test_someone_with_no_name_keeps_their_colour_word_in_another_seat(table):
    table.start("sasakki").score(reds=(1,))
    table.menu("players", "seat1", "name:" + table.name(2))
    assert "misnamed" not in table.controls
    table.choose("moved", "done")
    assert plates(table)[:2] == [(table.name(2), -2), (table.name(1), 6)]


def test_someone_who_joined_is_never_left_without_a_name(group):
    table = group(names=("", "", "", "", "Hana"))
    table.score()
    seat(table, 1, "Hana")
    for number, name in ((1, table.name(2)), (2, "Hana")):
        table.menu("players", f"seat{number}", "name:" + name)
        assert table.controls == ["moved", "back"]
        table.choose("back", "back", "done")


def test_a_fifth_player_joins_at_0_and_whoever_sits_out_can_win(group):
    table = group(limit=2)
    table.score(reds=(1,))
    seat(table, 1, "Hana")
    assert plates(table)[0] == ("Hana", 0)
    table.score()
    assert table.shows("final.wins", name="Mina")
    table.menu("sheet")
    assert table.sheet_totals == [6, 0, -4, -4, 2]
    assert (row(table, "row1")[::4], row(table, "row2")[::4]) == (["+6", "·"], ["·", "+2"])
    table.choose("back", "story")
    assert table.sees("Mina +6") and table.sees("Hana +2")


@pytest.mark.parametrize("lang", tours.NAMES)
def test_eight_people_fit_every_screen_and_a_ninth_is_told_why_not(group, lang):
    table = group(names=(*LONG, "Ninth"), options={"lang": lang}, limit=5)
    for guest in LONG[4:]:
        table.choose("run", "seat1", "both", "stop", "seat2", "deal-over")
        table.press("seat1", "seat2", "seat3")
        table.choose("record")
        seat(table, 1, guest)
    table.menu("players", "seat2", "name:Ninth")
    assert table.shows("why.too-many-players", count=8) and "moved" not in table.controls
    table.choose("back", "name:" + LONG[0], "moved", "done")
    table.menu("sheet", "pay", "seat1", "seat2", "ok")
    assert table.sheet_totals == [25, -32, -32, -32]
    table.choose("others", "earlier")
    assert table.sheet_totals == [24, 24, 24, -1]
    table.choose("back")
    table.score((3, 4, 1, 2), reds=(3, 2))
    assert [table.texts[table.texts.index(name) + 1] for name in LONG] == [
        "+25",
        "−32",
        "−32",
        "−32",
        "+24",
        "+24",
        "+24",
        "−1",
    ]
    table.choose("story", "flip")
    assert table.counts_beside(LONG[6]) == [1, 1, 0, 0, 0]


def test_nobody_moves_in_mid_deal_but_a_name_can_be_mended(group):
    table = group()
    table.choose("run", "seat1", "seat2")
    table.menu("players", "seat1", "name:Hana")
    assert table.shows("why.not-now.sasakki-open") and "moved" not in table.controls
    table.choose("misnamed", "done")
    assert plates(table)[0] == ("Hana", 0)


def test_flames_follow_the_person_and_a_game_is_corrected_in_its_own_seats(group):
    table = group("horror")
    table.device.app.match.enter((events.RESULT, 6, 7, 8, 9))
    seat(table, 1, "Tae")
    assert scores(table) == {"Mina": 10, "Jun": 9, "Sora": 8, "Tae": 7}
    table.menu("sheet", "row1", "correct")
    assert 6 in numbers(table.beside("Mina"))
    table.choose("seat1+3", "seat1+3", "rank")
    assert table.sheet_totals == [7, 10, 9, 8]


def test_a_name_is_mended_in_the_middle_of_a_game_of_horror(group):
    table = group("horror")
    table.press("seat1")
    table.menu("players", "seat1", "name:Hana", "misnamed", "done")
    table.restart()
    assert table.device.app.match.game.is_open and table.device.app.screen.names[0] == "Hana"


def test_reseating_for_a_rematch_leaves_the_finished_match_alone(group):
    table = group(limit=1)
    table.score(reds=(1,))
    finished = table.device.app.match.number
    table.menu("players", "seat1", "name:Jun")
    table.press("ok")
    table.choose("seat4", "name:Hana", "done")
    assert table.shows("final.wins", name="Mina")
    table.restart()
    table.choose("again", "start-day")
    assert plates(table) == [("Jun", 0), ("Mina", 0), ("Sora", 0), ("Hana", 0)]
    stored = table.device.app.store.open_match(finished)
    assert (stored.names, stored.game.winners) == (FOUR, [0])


def test_a_finished_match_is_renamed_only_on_purpose(group):
    table = group(limit=1)
    table.score(reds=(1,))
    seat(table, 1, "Hana", "misnamed")
    assert table.shows("final.wins", name="Hana")


def test_three_more_deals_and_a_rematch_of_the_first_length(table):
    table.start("sasakki", limit=1).score()
    table.choose("more")
    assert table.device.app.match.game.progress == (2, 4)
    table.choose("undo")
    assert table.screen == "final"
    table.choose("more")
    table.menu("new-match", "start-day", "count-it")
    assert table.device.app.match.game.progress == (1, 1)
    table.menu("home", "season")
    assert table.beside(table.name(1)) == ["1", "1", "+2"]


@pytest.mark.parametrize("until", ["minutes", "never"])
def test_three_more_deals_after_the_end_was_called(group, until):
    table = group(until=until, **{"limit": 1} if until == "minutes" else {})
    table.wait(61_000)
    table.score()
    if until == "never":
        table.menu("end", "end")
    table.choose("more")
    assert table.totals == [2, 2, -2, -2] and table.device.app.match.game.progress == (2, 4)
    table.choose("undo")
    assert table.screen == "final"
    table.menu("sheet", "row1", "times", "amend", "back")
    table.choose("more")
    table.restart()
    assert table.totals == [4, 4, -4, -4] and table.shows("table.deals", number=2, limit=4)
    table.score()
    table.menu("end", "end")


def test_a_rule_changes_from_now_on_and_an_old_deal_keeps_its_stake(group):
    table = group()
    table.score(reds=(1,))
    table.menu("rules", "pig-stake", "cancel", "rules", "pig-stake", "done")
    table.score(reds=(1,))
    assert table.totals == [9, -3, -3, -3]
    table.menu("sheet", "row1", "times", "amend")
    assert table.sheet_totals == [15, -5, -5, -5]
    table.choose("back", "run", "seat1", "seat2")
    table.menu("rules", "pig-stake")
    assert table.shows("why.not-now.sasakki-open")


@pytest.mark.parametrize(
    ("steps", "points"),
    [
        ("times", [4, 4, -4, -4]),
        ("reds seat1 seat3", [1, -1, 1, -1]),
        ("places seat3 seat4 seat1", [-2, -2, 2, 2]),
    ],
)
def test_one_part_of_a_deal_is_corrected_alone_even_in_mid_deal(group, steps, points):
    table = group()
    table.score()
    table.choose("run", "seat1", "seat2")
    table.menu("sheet", "row1", *steps.split(), "amend")
    assert table.sheet_totals == points and table.device.app.match.game.is_open


def test_a_correction_shows_the_seats_of_its_deal_and_hears_todays_buttons(group):
    table = group()
    table.score()
    seat(table, 1, "Sora")
    seat(table, 4, "Hana")
    table.menu("sheet", "row1", "places")
    assert table.on("seat1") + table.on("seat4") == ["Mina", "Tae"]
    table.press("seat4", "seat1")
    table.choose("seat4", "seat1", "amend")
    assert scores(table) == {"Mina": -2, "Jun": -2, "Sora": 2, "Tae": 2, "Hana": 0}


def test_a_penalty_in_mid_deal_is_cancelled_while_its_payer_sits_out(group):
    table = group()
    table.choose("run", "seat1", "seat2")
    table.menu("sheet", "pay", "seat1", "seat2", "+1", "ok", "pay", "seat3", "seat4", "ok", "back")
    table.menu("misdeal")
    seat(table, 1, "Hana")
    table.menu("sheet", "penalty2", "unpay")
    assert table.sheet_totals == [0, 0, -1, 1, 0]
    assert table.shows("sheet.struck") and "penalty2" not in table.controls
    table.choose("back", "undo")
    assert table.shows("entry.undone", what=table.word("entry.refund"))
    assert scores(table) == {"Mina": -2, "Jun": 2, "Sora": -1, "Tae": 1, "Hana": 0}


def test_a_penalty_is_cancelled_in_mid_deal_while_both_sit_out(group):
    table = group()
    table.menu("sheet", "pay", "seat1", "seat2", "+1", "ok", "back")
    seat(table, 1, "Hana")
    seat(table, 2, "Bo")
    table.choose("run", "seat1", "seat2")
    table.menu("sheet", "penalty1", "unpay")
    table.restart()
    assert set(scores(table).values()) == {0} and table.device.app.match.game.is_open


def test_the_preview_adds_a_forgotten_run_and_stop(any_table):
    table = any_table.start("sasakki")
    table.choose("deal-over")
    table.place((1, 2, 3, 4), (1, 2))
    table.choose("add-run", "seat2", "add-stop", "seat4")
    assert table.shows("score.times-4", count=2, total=8)
    table.choose("record")
    tallies = table.device.app.match.game.tallies
    assert (table.totals, tallies["runs"], tallies["stops"]) == ([8, 8, -8, -8], [0, 1, 0, 0], [0, 0, 0, 1])
    table.choose("undo")
    assert "undo" not in table.controls


def test_a_forgotten_stop_is_added_to_a_deal_with_plays_entered(group):
    table = group()
    table.device.app.match.enter((events.DEAL, 1), (events.RUN, 0, 0), (events.PLAY, 1, 0))
    table.choose("deal-over")
    table.press("seat1", "seat2", "seat3")
    table.choose("add-stop", "seat3", "record")
    assert table.totals == [24, -8, -8, -8] and table.device.app.match.game.tallies["runs"] == [1, 0, 0, 0]


def test_the_crown_is_on_no_plate_while_the_leader_sits_out(group):
    table = group()
    table.score(reds=(1,))
    table.score(order=(2, 3, 1, 4), reds=(2, 3))
    table.score(order=(2, 1, 3, 4), reds=(2, 1))
    assert table.totals == [6, 2, -2, -6] and "crown" in table.pictures
    seat(table, 1, "Hana")
    assert "crown" not in table.pictures


def test_a_house_rule_agreed_in_a_match_holds_next_week_but_its_length_does_not(group):
    table = group()
    table.score()
    table.menu("rules", "window", "limit", "+1", "ok", "done")
    table.menu("end", "end")
    table.restart()
    table.menu("home", "sasakki", "start-day")
    rules = table.device.app.match.game.rules
    assert (rules["window"], rules["limit"]) == ("next-play", 12)


def test_the_story_tells_whose_calls_stood_came_late_and_were_false(group):
    table = group()
    calls = [(events.CHA, events.STOOD), (events.KKORI, events.STOOD), (events.CHA, events.LATE)]
    table.device.app.match.enter(*[(events.VERDICT, 1, *call) for call in calls])
    seat(table, 2, "Tae")
    table.device.app.match.enter((events.VERDICT, 1, events.CHA, events.FALSE))
    table.menu("story", "flip", "flip")
    assert (table.counts_beside("Jun"), table.counts_beside("Tae")) == ([2, 1, 0], [0, 0, 1])


@pytest.mark.parametrize("game", ["sasakki", "horror", "lives"])
def test_every_menu_has_dice(group, game):
    table = group(game)
    table.menu("dice")
    assert table.screen == "dice"


def test_six_keys_score_any_deal_in_nine_presses(group):
    table = group(options={"board": "explorer"}, until="never")
    for reds in [(one, other) for one in (1, 2, 3, 4) for other in (1, 2, 3, 4)]:
        before = table.device.app.inputs
        table.score(reds=tuple(dict.fromkeys(reds)))
        assert table.device.app.inputs - before <= 9, reds


def test_a_colour_is_offered_once_though_the_roster_has_it_too(sit_down):
    table = sit_down().start("sasakki")
    table.device.app.store.put("roster", ("Violet", "Mina"))
    table.menu("players", "seat1")
    assert [name for name in table.controls if name in ("name:Violet", "name:Mina")] == [
        "name:Violet",
        "name:Mina",
    ]


def test_no_swap_of_names_leaves_two_people_with_one_colour(sit_down):
    table = sit_down()
    table.device.app.store.put("names", ("Orange", "Blue", "", ""))
    table.start("sasakki")
    table.score()
    table.menu("players", "seat1", "name:Green")
    assert "moved" in table.controls and "misnamed" not in table.controls
    table.choose("back", "name:Blue")
    assert "misnamed" in table.controls
