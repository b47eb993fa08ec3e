"""Help at the table, and "Does this beat that?"."""

import pytest


def read_every_page(table):
    table.choose("help")
    pages = []
    while (page := " ".join(table.texts)) not in pages:
        pages.append(page)
        table.choose(*["next"] * ("next" in table.controls))
    table.choose("back")
    return " ".join(pages)


def test_sasakki_help_follows_the_house_rules(table):
    book = read_every_page(table.start("sasakki", bombs="any", direction="clockwise", pig_stake=1))
    assert table.word("rule.bombs.any.more") in book and table.word("rule.bombs.more-cards.more") not in book
    assert table.word("rule.direction.clockwise.more") in book
    assert table.word("help.each", own="+3", other="−1") in book
    assert table.screen == "sasakki.table"


@pytest.mark.parametrize("sun", ["forced", "choice"])
def test_horror_help_follows_the_house_rules(table, sun):
    book = read_every_page(table.start("horror", sun=sun))
    assert table.word("help.bonus") in book
    assert (table.word("help.five-suns") in book) == (sun == "forced")


def test_the_life_counter_has_help(table):
    assert table.word("help.lives.body", start=20).split("\n")[0] in read_every_page(table.start("lives"))


def test_help_is_there_while_following_play(table):
    table.start("sasakki", way=1).press("seat1")
    table.choose("8")
    table.menu("help")
    assert table.shows("help.plays")
    table.choose("back", "back")
    assert table.must_beat(4)


@pytest.mark.parametrize(
    ("that", "this", "verdict"),
    [
        ("8 done", "9 done", "yes"),
        ("8 done", "8 8 done", "cha"),
        ("A A A done", "4 A 4 done", "yes"),
        ("3 4 5 done", "7 7 7 done", "no"),
        ("10 10 done red2", "10 10 done red0", "yes"),
        ("3 3 4 4 5 5 6 6 7 7 8 8 done", "9 9 10 10 J J Q Q K K A A done", "yes"),
        ("8 8 done", "8 done interrupt", "kkori"),
    ],
)
def test_does_this_beat_that_needs_no_match(table, that, this, verdict):
    table.choose("sasakki", "help", "judge", *that.split(), *this.split())
    assert table.word("judge." + verdict) in table.texts


def test_the_answer_follows_the_house_rules_and_gives_its_reason(table):
    question = ["help", "judge", *"345", "done", *"777", "done"]
    table.choose("sasakki", *question)
    assert table.shows("why.bomb-too-short", cards="7 7 7", top="3 4 5")
    table.choose("back", "back")
    table.set_rules({"bombs": "any"})
    table.choose(*question)
    assert table.word("judge.yes") in table.texts


def test_does_this_beat_that_from_the_home_screen(table):
    table.choose("judge", "7", "done", "8", "done")
    assert table.shows("judge.yes")
