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
    letters: tuple[int, ...] = ()
    """If any, a page is sent only these. Browsers keep it for good, so new ones need a new path."""


def _packaged(name: str, language: str, *letters: int) -> Typeface:
    file = fontpkg.path(name)
    return Typeface(name, file, file.parents[1] / "LICENSE", language, letters)


_FREDOKA: Final = Path(font_fredoka_one.font_files["FredokaOne"])

MAIN: Final = Typeface("Fredoka One", _FREDOKA, _FREDOKA.with_name("OFL.txt"), None)
TYPEFACES: Final = {
    "font.ttf": MAIN,
    "font-more-letters.ttf": _packaged(
        "Nunito", "pl", *range(0x20, 0x180), *range(0x218, 0x21C), *range(0x2013, 0x2027)
    ),
    "font-arabic.ttf": _packaged("Rubik", "ar", 0x20, *range(0x590, 0x700)),
}
"""By their paths in `web/`, where typefaces.css looks for them."""


def as_sent(path: str, content: bytes) -> bytes:
    """Any of the client's files. Cutting a typeface takes half a second, so it waits to be wanted."""
    face = TYPEFACES.get(path.rpartition("/")[2])
    return _cut(face) if face and face.letters else content


@cache
def _cut(face: Typeface) -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont

    font, cutter = TTFont(face.file, recalcTimestamp=False), Subsetter()
    cutter.populate(unicodes=face.letters)
    cutter.subset(font)
    font.save(written := io.BytesIO())
    return written.getvalue()
