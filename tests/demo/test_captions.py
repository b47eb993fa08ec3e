from string import Formatter

import pytest

from haedal.view.font import Font
from host_sim import paths
from host_sim.demo.captions import caption, templates
from host_sim.window import cards
from host_sim.window.layout import Layout
from host_sim.window.stamps import Stamps


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_have_the_same_captions_with_the_same_facts():
    english, korean = ({key: fields(one) for key, one in templates(lang).items()} for lang in ("en", "ko"))
    assert korean == english


def test_a_particle_suits_the_name():
    assert caption("ko", "pass", name="파랑").startswith("파랑은 ")
    assert caption("ko", "pass", name="보라").startswith("보라는 ")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_font_has_every_letter(lang):
    font = Font(str(paths.ASSETS / "regular.bin"))
    missing = font.columns("\u0416")
    letters = set("".join(templates(lang).values())) - {"?"}
    assert [letter for letter in letters if font.columns(letter) == missing] == []


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_caption_fits_the_panel_with_the_longest_lesson(lang):
    stamps, known = Stamps(), templates(lang)
    room = cards.caption_room(Layout((), {}, demo=True), hints=3)
    long = {"points": "Orange\u00a0+24, " * 4, "counts": "Orange\u00a012, " * 4, "names": "Orange, " * 3}

    def filled(key):
        return caption(lang, key, **{name: long.get(name, "Orange") for name in fields(known[key])})

    def height(text):
        return len(stamps.wrap(text, room.w)) * cards.SPACING

    moves = [filled(key) for key in known if not key.startswith(("lesson-", "about-", "way-"))]
    lessons = [filled(key) for key in known if key.startswith("lesson-")]
    assert max(map(height, moves)) + cards.BEFORE_LESSON + max(map(height, lessons)) <= room.h
    assert max(height(filled(key)) for key in known) <= room.h
