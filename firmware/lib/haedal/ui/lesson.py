"""Draws a page of Help or of the practice from its string, a line at a time.

A sentence.             is wrapped
Pair :: [7 7]           a label, with cards or words at the right
[5 ♥10 → ghost]         cards: ranks, with a suit or without, and spirits
<sun 1–3>               pictures of 32 px, and words
@bombs                  what that house rule now says
?pig=in-turn ...        the rest of the line, only under that house rule; with !, only without it
"""

from __future__ import annotations

from haedal.view.style import CLEAR, DIM, GOLD, GREY, INK, LEFT, RED_INK, RIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.rules.game import HouseRules
    from haedal.text import Text
    from haedal.view.page import Page

_TOP = 25
_LINE = 18
_CARD = 24
_TALL_CARD = 36  # with a suit or a picture
_SUITS = {"♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club"}


def lines_of(text: Text, source: str, rules: HouseRules) -> list[str]:
    """Those that hold under these house rules."""
    lines = []
    for line in source.split("\n"):
        if line[:1] in ("?", "!"):
            condition, line = line.split(" ", 1)
            name, value = condition[1:].split("=")
            if (str(rules.get(name)) == value) != condition.startswith("?"):
                continue
        if line.startswith("@"):
            line = text("rule." + line[1:] + "." + rules[line[1:]] + ".more")
        if line:
            lines.append(line)
    return lines


def draw_lesson(page: Page, title: str, place: str, lines: list[str], bottom: int) -> None:
    page.text(title, 2, 1, GOLD, CLEAR, LEFT, 270)
    page.text(place, 318, 4, GREY, align=RIGHT)
    page.fill(0, 20, 320, 1, DIM)
    wrapped = [[] if line[-1:] in "]>" or " :: " in line else page.wrap(line, 316, CLEAR) for line in lines]
    heights = [_LINE * len(parts) or _height(line) for line, parts in zip(lines, wrapped)]
    spare = bottom - _TOP - sum(heights)
    if spare < 0:
        page.clipped.append(title)
    gap = max(0, min(10, spare // len(lines)))
    y = _TOP + gap // 2
    for line, parts, height in zip(lines, wrapped, heights):
        for index, part in enumerate(parts):
            page.text(part, 2, y + index * _LINE, WHITE, CLEAR, LEFT)
        if not parts:
            _draw_row(page, line, y, height)
        y += height + gap


def _height(row: str) -> int:
    if row[-1:] not in "]>":
        return _LINE
    words = row.split(" :: ")[-1][1:-1].split()
    return 2 + (_TALL_CARD if [word for word in words if word[:1] in _SUITS or word.islower()] else _CARD)


def _draw_row(page: Page, row: str, y: int, height: int) -> None:
    label, _, shown = row.rpartition(" :: ")
    words, middle = shown[1:-1].split(), y + height // 2 - 9
    if height == _LINE:
        x = 318 - page.text(shown, 318, y, GOLD, CLEAR, RIGHT)
    else:
        pitch = (40 if words[0].islower() else 26) if label or "→" in words else min(52, 320 // len(words))
        x = (320 - pitch * len(words)) // (1 if label else 2)
        for index, word in enumerate(words):
            _draw_one(page, word, x + index * pitch + pitch // 2, y, height - 2, shown.startswith("["))
    page.text(label, 2, middle, WHITE, CLEAR, LEFT, x - 6)


def _draw_one(page: Page, word: str, x: int, y: int, height: int, is_card: bool) -> None:
    if word.islower():
        page.sprite(word, x - 16, y + 2)
        if is_card:
            page.frame((x - 18, y, 36, height), GREY)
    elif word == "→" or not is_card:
        page.text(word, x, y + height // 2 - 8, GOLD, CLEAR)
    else:
        suit = _SUITS.get(word[:1])
        page.fill(x - 12, y, 23, height, WHITE)
        ink = RED_INK if suit in ("heart", "diamond") else INK
        page.text(word[1:] if suit else word, x, y + (3 if suit else height // 2 - 8), ink, CLEAR)
        if suit:
            page.sprite(suit, x - 7, y + 21)
