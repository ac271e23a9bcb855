"""The typefaces that come with Whoopee. Japanese and Chinese use the device's own."""

import io
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import font_fredoka_one
import fontpkg


class Typeface(NamedTuple):
    name: str
    file: Path
    licence: Path
    language: str | None
    """The one that cannot do without it, if only one."""
    weight: int = 0
    """If it has many, a page is sent only this one, and only its `letters`."""
    letters: tuple[int, ...] = ()


def _packaged(name: str, language: str, weight: int, letters: tuple[int, ...]) -> Typeface:
    file = fontpkg.path(name)
    return Typeface(name, file, file.parents[1] / "LICENSE", language, weight, letters)


_EUROPEAN: Final = (*range(0x20, 0x180), *range(0x218, 0x21C), *range(0x2013, 0x2027))
_ARABIC: Final = (0x20, *range(0x590, 0x700))
_FREDOKA: Final = Path(font_fredoka_one.font_files["FredokaOne"])

MAIN: Final = Typeface("Fredoka One", _FREDOKA, _FREDOKA.with_name("OFL.txt"), None)
TYPEFACES: Final = {
    "font.ttf": MAIN,
    "font-more-letters.ttf": _packaged("Nunito", "pl", 900, _EUROPEAN),
    "font-arabic.ttf": _packaged("Rubik", "ar", 700, _ARABIC),
    "font-arabic-light.ttf": _packaged("Rubik", "ar", 400, _ARABIC),
}
"""By their paths in `web/`. Browsers keep each for good, so a new cut needs a new path."""


def as_sent(path: str, content: bytes) -> bytes:
    """Any of the client's files. Cutting a typeface takes a second, so it waits until asked."""
    face = TYPEFACES.get(path.rpartition("/")[2])
    return _cut(face) if face and face.letters else content


@cache
def _cut(face: Typeface) -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font, cutter = TTFont(face.file, recalcTimestamp=False), Subsetter()
    cutter.populate(unicodes=face.letters)
    cutter.subset(font)
    instantiateVariableFont(font, {"wght": face.weight}, inplace=True)
    font.save(written := io.BytesIO())
    return written.getvalue()
