"""Korean particles, which change with the last sound of the word before them."""

from __future__ import annotations

FIRST_SYLLABLE = 0xAC00
LAST_SYLLABLE = 0xD7A3
_OPEN, _RIEUL, _CLOSED = range(3)


def _ending(word: str) -> int:
    last = word[-1:].lower()[:1]  # a dotted İ becomes two characters
    if not last:
        return _OPEN
    if FIRST_SYLLABLE <= ord(last) <= LAST_SYLLABLE:
        final = (ord(last) - FIRST_SYLLABLE) % 28
        return _RIEUL if final == 8 else _CLOSED if final else _OPEN
    # Digits are read in Sino-Korean, a lone letter by its name, and a Latin name by its sound.
    spelled = not word[-2:-1].isalpha()
    if last in "178lㄹ" or (spelled and last == "r") or word[-3:].lower() in ("yle", "ole", "ale"):
        return _RIEUL
    if last in "036mn" or "ㄱ" <= last <= "ㅎ":
        return _CLOSED
    tail = word[-2:].lower()
    stop = not spelled and last in "kptcb" and tail[:1] in "aeiouc"
    return _CLOSED if stop or tail == "ng" or word[-3:].lower() in ("ane", "une", "ine") else _OPEN


def particle(word: str, forms: str) -> str:
    """Picks from "after a consonant/after a vowel", such as "이/가"."""
    closed, opened = forms.split("/")
    ending = _ending(word)
    return opened if ending == _OPEN or (ending == _RIEUL and closed == "으로") else closed
