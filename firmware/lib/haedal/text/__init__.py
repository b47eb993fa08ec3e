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


class Text:
    def __init__(self, language: str) -> None:
        self._marks = bytearray()  # a byte of each key's checksum
        self._starts = array("H")
        self._open(language)

    def switch(self, language: str) -> None:
        self.close()
        self._open(language)

    def _open(self, language: str) -> None:
        self.language = language
        self._file = open(_FOLDER + language + ".txt", "rb")
        self._marks[:], self._starts[:] = b"", array("H")  # in place: the heap may have no other such room
        position, rest = 0, b""
        while chunk := self._file.read(512):
            lines = (rest + chunk).split(b"\n")
            rest = lines.pop()
            for line in lines:
                split = line.find(b" = ")
                if split > 0 and line[0] != ord("#"):
                    self._marks.append(crc32(line[:split]) & 255)
                    self._starts.append(position)
                position += len(line) + 1
        self._starts.append(position)

    def close(self) -> None:
        self._file.close()

    def template(self, key: str) -> bytes:
        name = key.encode()
        mark, start = bytes((crc32(name) & 255,)), name + b" = "
        found = self._marks.find(mark)
        while found >= 0:
            self._file.seek(self._starts[found])
            line = self._file.read(self._starts[found + 1] - self._starts[found])
            if line.startswith(start):
                return line[len(start) : line.index(b"\n")].replace(b"\\n", b"\n")
            found = self._marks.find(mark, found + 1)
        raise KeyError(key)

    def __call__(self, key: str, **facts: Any) -> str:
        """Works on bytes, since CircuitPython searches all its names each time that it makes a string."""
        parts = self.template(key).split(b"{")
        for index in range(1, len(parts)):
            field, tail = parts[index].split(b"}")
            parts[index] = _fill(field, facts) + tail
        return b"".join(parts).decode()


def _fill(field: bytes, facts: dict[str, Any]) -> bytes:
    if b"|" in field:
        name, one, many = field.split(b"|")
        return one if facts[name.decode()] == 1 else many
    name, _, forms = field.partition(b":")
    word = str(facts[name.decode()])
    return (word + particle(word, forms.decode()) if forms else word).encode()


def signed(number: int) -> str:
    return "+" + str(number) if number > 0 else "−" + str(-number) if number else "0"
