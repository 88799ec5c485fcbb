"""The standings as a picture for a group chat. Its font is a package's, since a server may have none with ğ or İ."""

import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

MOST_ROWS = 48
_WIDTH, _MARGIN, _HEAD, _ROW = 1080, 40, 170, 66
_RIGHT_EDGES = (770, 860, _WIDTH - _MARGIN)  # of the figures
_NAME_AT, _NAME_ROOM = 120, 540
_BAIZE, _BRASS, _PAPER, _STRIPE, _INK, _SOFT = "#1d5a40", "#e6b85c", "#fffbf3", "#efe5d2", "#2c2018", "#66543f"


class Line(NamedTuple):
    rank: str  # empty in a heading
    name: str
    figures: Sequence[str] = ()


def draw(title: str, subtitle: str, lines: Sequence[Line], foot: str) -> bytes:
    picture = Image.new("RGB", (_WIDTH, _HEAD + _ROW * (len(lines) + 1) + 10), _PAPER)
    pen, room = ImageDraw.Draw(picture), _WIDTH - 2 * _MARGIN
    heading, bold, plain, small = _font("Bold", 50), _font("Bold", 36), _font("Regular", 36), _font("Regular", 28)
    pen.rectangle((0, 0, _WIDTH, _HEAD), _BAIZE)
    pen.text((_MARGIN, 62), _fitted(title, heading, room), _PAPER, heading, "lm")
    pen.text((_MARGIN, 124), _fitted(subtitle, plain, room), _BRASS, plain, "lm")
    for number, line in enumerate(lines):
        middle = _HEAD + _ROW * number + _ROW // 2
        if number % 2:
            pen.rectangle((0, middle - _ROW // 2, _WIDTH, middle + _ROW // 2), _STRIPE)
        font, colour = (plain, _INK) if line.rank else (small, _SOFT)
        pen.text((_NAME_AT - 26, middle), line.rank, _SOFT, bold, "rm")
        pen.text((_NAME_AT, middle), _fitted(line.name, font, _NAME_ROOM), colour, font, "lm")
        for edge, figure in zip(_RIGHT_EDGES, line.figures, strict=False):
            pen.text((edge, middle), figure, colour, bold if line.rank and edge == _RIGHT_EDGES[0] else font, "rm")
    pen.text((_MARGIN, picture.height - _ROW // 2), _fitted(foot, small, room), _SOFT, small, "lm")
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _font(weight: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO((files("font_roboto") / "files" / f"Roboto-{weight}.ttf").read_bytes()), size)


def _fitted(text: str, font: ImageFont.FreeTypeFont, room: int) -> str:
    """Without emoji, which the font would draw as empty boxes."""
    letters = (each for each in text if unicodedata.category(each) not in ("So", "Sk", "Cf", "Mn"))
    whole = shown = " ".join("".join(letters).split()) or "—"
    while font.getlength(shown) > room:
        whole = whole[:-1]
        shown = f"{whole.rstrip()}…"
    return shown
