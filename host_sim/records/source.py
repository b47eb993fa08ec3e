"""From a file as people save it to clean, numbered lines."""

import codecs
import re
import sys
import unicodedata

from host_sim.records.faults import Unreadable

MOST_BYTES = 1 << 20
LONGEST_LINE = 1000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
# Not NFKC, which would also turn 1² into 12.
_LOOKALIKES = {
    **{full_width: full_width - 0xFEE0 for full_width in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63"), ord("-")),
    ord("\u3001"): ord(","),
}
_DOS_END_OF_FILE = "\x1a"


def read_file(path: str) -> bytes:
    """`-` is standard input. Stops just past the limit, so an endless file is refused like a long one."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except IsADirectoryError:
        raise Unreadable("This is a folder; name the records in it.") from None
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror or error}.") from None


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unreadable("The file is over 1 MB, too large for a record.")
    # (line, cause). The encoding that gets furthest is the likeliest to be the file's own.
    faults = []
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            sound = data[: error.start].decode(encoding, "replace")
            faults.append((_last_line(sound), "This is not text in UTF-8, UTF-16 or CP949."))
            continue
        if "\0" not in text:
            return text
        faults.append((_last_line(text.partition("\0")[0]), "The line holds a NUL byte, which no text has."))
    line, cause = max(faults)
    raise Unreadable(f"{cause} Save it as plain UTF-8 text.", line)


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # UTF-16 with no mark: every digit and space has a zero byte, always on the same side.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 16:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp949")


def _last_line(text: str) -> int:
    return len(_LINE_BREAK.findall(text)) + 1


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed Hangul, ASCII digits and signs, single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).translate(_LOOKALIKES))
    return " ".join(text.split())


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something, tidied and without their comments."""
    lines = []
    for number, line in enumerate(_LINE_BREAK.split(text.removesuffix(_DOS_END_OF_FILE)), 1):
        if len(line) > LONGEST_LINE:
            raise Unreadable(f"The line is over {LONGEST_LINE:,} characters long.", number)
        said = tidy(line).partition("#")[0].rstrip()
        if said:
            lines.append((number, said))
    return lines


def words_of(line: str) -> list[str]:
    return line.replace(",", " ").split()
