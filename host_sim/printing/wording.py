"""The words that go on paper, and the type that they are set in."""

import tomllib
from pathlib import Path
from typing import Any

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

WORDS = Path(__file__).with_name("words")
FONTS = Path(__file__).with_name("fonts")
REGULAR = "HaedalSans-Regular"
BOLD = "HaedalSans-Bold"

Words = dict[str, Any]


def read_words(language: str) -> Words:
    return tomllib.loads((WORDS / f"{language}.toml").read_text("utf-8"))


def register_fonts() -> None:
    for name in (REGULAR, BOLD):
        pdfmetrics.registerFont(TTFont(name, FONTS / f"{name}.ttf"))
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


def style(size: float, font: str = REGULAR, **more: Any) -> ParagraphStyle:
    return ParagraphStyle("", fontName=font, bulletFontName=font, fontSize=size, leading=size * 1.36, **more)
