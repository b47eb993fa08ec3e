"""The words that a record accepts in place of its own."""

from functools import cache

SKIES = ("", "day", "night")  # by the number in a DEAL event

_ALSO = {
    "game": ("게임",),
    "sasakki": ("사사끼",),
    "horror": ("horror card 6", "호러", "호러 카드", "호러 카드 6", "호러카드", "호러카드 6", "호러카드6"),
    "day": ("낮",),
    "night": ("밤",),
    "run": ("달리기",),
    "stop": ("뚝",),
    "pass": ("패스",),
    "cha": ("차",),
    "kkori": ("꼬리",),
    "sun": ("해",),
    "moon": ("달",),
    "burn": ("태우기", "악령 태우기", "악령태우기"),
    "attach": ("붙이기", "악령 붙이기", "악령붙이기"),
    "vampire": ("뱀파이어",),
    "ghost": ("유령",),
    "werewolf": ("늑대인간", "늑대 인간"),
    "demon": ("악마",),
    "clown": ("광대",),
    "mummy": ("미라",),
    "flames": ("불꽃",),
}


@cache
def spellings(keyword: str) -> list[list[str]]:
    """Each way to write the keyword, as a list of words."""
    return [phrase.split() for phrase in (keyword, *_ALSO.get(keyword, ()))]


def means(words: list[str], keyword: str) -> bool:
    return [word.casefold() for word in words] in spellings(keyword)
