"""The typefaces that come with Whoopee. Japanese and Chinese use the device's own."""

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


def _packaged(name: str, language: str) -> Typeface:
    file = fontpkg.path(name)
    return Typeface(name, file, file.parents[1] / "LICENSE", language)


_FREDOKA: Final = Path(font_fredoka_one.font_files["FredokaOne"])

MAIN: Final = Typeface("Fredoka One", _FREDOKA, _FREDOKA.with_name("OFL.txt"), None)
TYPEFACES: Final = {
    "font.ttf": MAIN,
    "font-more-letters.ttf": _packaged("Nunito", "pl"),
    "font-arabic.ttf": _packaged("Rubik", "ar"),
}
"""By their paths in `web/`, where typefaces.css looks for them."""
