"""Builds the fonts of `haedal print` from Pretendard, keeping only the letters that it prints.

python -m host_sim.assets.print_fonts FOLDER      (the `dist` folder of the npm package pretendard 1.3.9)
"""

import string
import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from host_sim.printing.wording import BOLD, FONTS, REGULAR, WORDS

_SIGNS = "★→−"
# Records of the `name` table
_CREDITS = [0, 7, 8, 9, 11, 13, 14]
_FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME = 1, 2, 4, 6


def main(folder: Path) -> None:
    letters = string.printable + _SIGNS + "".join(path.read_text("utf-8") for path in WORDS.glob("*.toml"))
    for name in (REGULAR, BOLD):
        family, weight = name.split("-")
        font = TTFont(folder / f"public/static/alternative/Pretendard-{weight}.ttf", recalcTimestamp=False)
        subsetter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=_CREDITS))
        subsetter.populate(text=letters)
        subsetter.subset(font)
        # The licence keeps the name Pretendard for the unchanged font.
        names = {_FAMILY: family, _STYLE: weight, _FULL_NAME: name, _POSTSCRIPT_NAME: name}
        for record, text in names.items():
            font["name"].setName(text, record, platformID=3, platEncID=1, langID=0x409)
        font.save(FONTS / f"{name}.ttf")
    origin = "HaedalSans is a subset of Pretendard 1.3.9, renamed as its licence asks.\n\n"
    (FONTS / "LICENSE.txt").write_text(origin + (folder / "LICENSE.txt").read_text("utf-8"), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
