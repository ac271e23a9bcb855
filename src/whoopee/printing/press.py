"""From a job to the bytes of a PDF, which Typst sets."""

import re
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from whoopee.printing.job import Job
from whoopee.words import Fault, Phrase, phrase

_PACKAGE: Final = Path(__file__).parents[1]
# Under a PDF/A standard Typst refuses a letter that it has no font for, where it would
# otherwise print an empty box.
_STANDARD: Final = "a-2b"
_QUOTED: Final = re.compile(r'the text `?"(.+)"')
_ESCAPED: Final = re.compile(r"\\u\{([0-9a-f]+)\}")


class CannotPrint(Fault):
    """Its phrase gives the cause, in a player's words."""


class NotInstalled(CannotPrint):
    pass


def check_installed() -> None:
    if not all(map(find_spec, ("typst", "noto_cjk_sans_jp_bold"))):
        raise NotInstalled(phrase("print-pages.faults.not-installed"))


def press(job: Job, timestamp: int | None = None) -> bytes:
    check_installed()
    import noto_cjk_sans_jp_bold
    import typst

    from whoopee.words.typefaces import TYPEFACES

    files = [
        *(face.file for face in TYPEFACES.values()),
        Path(str(noto_cjk_sans_jp_bold.FONT_PATH)),
    ]
    try:
        return typst.compile(
            Path(job.layout),
            root=_PACKAGE,
            font_paths=[file.parent for file in files],
            ignore_system_fonts=all(name.isascii() for name in job.names),
            # As data, so that no name is ever read as markup.
            sys_inputs={"job": job.data},
            pdf_standards=_STANDARD,
            timestamp=timestamp,
        )
    except typst.TypstError as error:
        raise CannotPrint(_cause(error.message, job.names)) from error


def _cause(message: str, names: list[str]) -> Phrase:
    if quoted := _QUOTED.search(message):
        letters = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), quoted[1])
        for letter in letters:
            if name := next((it for it in names if letter in it and not letter.isascii()), None):
                known_as = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                return phrase("print-pages.faults.no-font", name=name, letter=known_as)
    return phrase("print-pages.faults.failed", why=message)
