import random
import unicodedata

import pytest

from haedal.text.hangul import compose

# Each letter that has no key of its own, then its two keys
_SPELLINGS = (
    "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ "
    "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ"
)
_TWO_KEYS = {spelling[0]: spelling[1:] for spelling in _SPELLINGS.split()}
SYLLABLES = [chr(code) for code in range(0xAC00, 0xD7A4)]


def keys_for(word):
    """By Unicode's own decomposition, which shares no table with the firmware."""
    letters = [
        unicodedata.lookup("HANGUL LETTER " + unicodedata.name(jamo).split()[-1])
        for jamo in unicodedata.normalize("NFD", word)
    ]
    return "".join(_TWO_KEYS.get(letter, letter) for letter in letters)


def test_every_syllable_can_be_typed():
    assert [compose(keys_for(syllable)) for syllable in SYLLABLES] == SYLLABLES


def test_syllables_in_a_row_keep_their_own_letters():
    chance = random.Random(0)
    words = ["".join(chance.choices(SYLLABLES, k=4)) for _ in range(2000)]
    assert [compose(keys_for(word)) for word in words] == words


def test_a_final_moves_on_when_a_vowel_follows():
    typed = "ㄷㅏㄹㄱㅣ"
    assert [compose(typed[:end]) for end in range(6)] == ["", "ㄷ", "다", "달", "닭", "달기"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ㅋㅋ", "ㅋㅋ"),
        ("ㅏㄱ", "ㅏㄱ"),
        ("ㄱㅏㅏ", "가ㅏ"),
        ("ㅇㅏㅃ", "아ㅃ"),
        ("ㄱㅏㄱㄷ", "각ㄷ"),
        ("Ada", "Ada"),
        ("Jㅁㅣㄴa", "J민a"),
        ("ㄱㅏ ㄴㅏ", "가 나"),
    ],
)
def test_what_makes_no_syllable_stays_as_typed(typed, shown):
    assert compose(typed) == shown
