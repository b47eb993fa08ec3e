"""Builds the device's two fonts from Galmuri's BDF files; haedal.view.font describes the format.

python -m host_sim.assets.fonts FOLDER      (the `dist` folder of the npm package galmuri 2.40.3)
"""

import struct
import sys
from pathlib import Path

from bdffont import BdfFont, BdfGlyph

from haedal.text import LANGUAGES
from haedal.text.particles import FIRST_SYLLABLE, LAST_SYLLABLE
from haedal.view.font import CAP_HEIGHT, GLYPH_COLUMNS, VARIES
from host_sim.paths import ASSETS, PACKAGE

_SIGNS = "·×−→←…♠♥♦♣▶◀▲▼●○“”’–"
_JAMO = "".join(map(chr, range(0x3131, 0x3164)))
_SYLLABLES = "".join(map(chr, range(FIRST_SYLLABLE, LAST_SYLLABLE + 1)))


def _record(glyph: BdfGlyph) -> bytes:
    columns = [0] * GLYPH_COLUMNS
    top = max(0, CAP_HEIGHT - glyph.height - glyph.offset_y)
    for y, row in enumerate(glyph.bitmap):
        for x, ink in enumerate(row):
            if ink:
                columns[max(0, glyph.offset_x) + x] |= 0x8000 >> (top + y)
    return struct.pack(f">B{GLYPH_COLUMNS}H", glyph.device_width_x, *columns)


def _minus(plus: bytes) -> bytes:
    """The bold face has no minus sign: it is the plus without its upright."""
    width, *columns = struct.unpack(f">B{GLYPH_COLUMNS}H", plus)
    bar = next(column for column in columns if column)
    return struct.pack(f">B{GLYPH_COLUMNS}H", width, *(column & bar for column in columns))


def _records(bdf: Path, characters: str) -> dict[int, bytes]:
    glyphs = {glyph.encoding: glyph for glyph in BdfFont.load(bdf).glyphs}
    records = {ord(one): _record(glyphs[ord(one)]) for one in characters if ord(one) in glyphs}
    records.setdefault(ord("−"), _minus(records[ord("+")]))
    return records


def _widths(records: dict[int, bytes]) -> bytes:
    found: dict[int, set[int]] = {byte: {0} for byte in range(0x80, 0xC0)}
    for code, record in records.items():
        found.setdefault(chr(code).encode()[0], set()).add(record[0])
    return bytes(min(found[byte]) if len(found.get(byte, ())) == 1 else VARIES for byte in range(256))


def build(records: dict[int, bytes], fallback: dict[int, bytes]) -> bytes:
    codes = sorted(records)
    starts = [sum(code < page << 8 for code in codes) for page in range(257)]
    length = max(len(record.rstrip(b"\0")) for record in records.values()) | 1
    return (
        _widths(fallback | records)
        + struct.pack("<257H", *starts)
        + bytes(code & 255 for code in codes)
        + b"".join(records[code][:length] for code in codes)
    )


def main(folder: Path) -> None:
    basic = "".join(map(chr, range(32, 127))) + _SIGNS + _JAMO
    strings = "".join(
        (PACKAGE / "text" / f"{code}.txt").read_text("utf-8") + name for code, name in LANGUAGES
    )
    # A name may hold any syllable; bold keeps to the 2,350 everyday ones and borrows the rest.
    everyday = "".join(one for one in _SYLLABLES if len(one.encode("euc-kr")) == 2 or one in strings)
    regular = _records(folder / "Galmuri11.bdf", basic + _SYLLABLES)
    bold = _records(folder / "Galmuri11-Bold.bdf", basic + everyday)
    (ASSETS / "regular.bin").write_bytes(build(regular, {}))
    (ASSETS / "bold.bin").write_bytes(build(bold, regular))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
