"""Every word on the device, by key. The strings stay in flash, in one `key = text` file a language.

In a string, `{name}` is a fact, `{name:이/가}` is a fact with the Korean particle that suits it,
and `{count|card|cards}` is the word that suits a number. `\\n` starts a new line.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from haedal.text.particles import particle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each language in its own words
LANGUAGES = (("ko", "한국어"), ("en", "English"))
_FOLDER = __file__[: __file__.rindex("__init__")]


def _mark(key: bytes) -> bytes:
    """Four bytes that stand for a key. Only the first has its top bit set, so a search cannot slip."""
    return (crc32(key) & 0x7F7F7F7F | 0x80).to_bytes(4, "little")


class Text:
    def __init__(self, language: str) -> None:
        self._open(language)

    def switch(self, language: str) -> None:
        self.close()
        self._open(language)

    def _open(self, language: str) -> None:
        self.language = language
        self._file = open(_FOLDER + language + ".txt", "rb")
        self._marks = bytearray()
        self._starts = array("H")
        position, rest = 0, b""
        while chunk := self._file.read(512):
            lines = (rest + chunk).split(b"\n")
            rest = lines.pop()
            for line in lines:
                split = line.find(b" = ")
                if split > 0 and line[0] != ord("#"):
                    self._marks.extend(_mark(line[:split]))
                    self._starts.append(position + split + 3)
                position += len(line) + 1
        self._starts.append(position)

    def close(self) -> None:
        self._file.close()

    def template(self, key: str) -> str:
        found = self._marks.find(_mark(key.encode()))
        if found < 0:
            raise KeyError(key)
        start = self._starts[found // 4]
        self._file.seek(start)
        line = self._file.read(self._starts[found // 4 + 1] - start)
        return line[: line.index(b"\n")].decode().replace("\\n", "\n")

    def __call__(self, key: str, **facts: Any) -> str:
        parts = self.template(key).split("{")
        for index in range(1, len(parts)):
            field, tail = parts[index].split("}")
            parts[index] = _fill(field, facts) + tail
        return "".join(parts)


def _fill(field: str, facts: dict[str, Any]) -> str:
    if "|" in field:
        name, one, many = field.split("|")
        return one if facts[name] == 1 else many
    if ":" in field:
        name, forms = field.split(":")
        word = str(facts[name])
        return word + particle(word, forms)
    return str(facts[field])


def signed(number: int) -> str:
    return "+" + str(number) if number > 0 else "−" + str(-number) if number else "0"
