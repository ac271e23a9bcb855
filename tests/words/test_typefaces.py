"""Each letter of each catalogue is in the typeface that its language is set in."""

import io
import unicodedata

import noto_cjk_sans_jp_bold
import pytest
from fontTools.ttLib import TTFont

from whoopee.words import catalogue, languages
from whoopee.words.typefaces import MAIN, TYPEFACES, as_sent

DEVICES_OWN = ("ja", "zh-Hans")
"""On paper these are in Noto Sans CJK."""


@pytest.mark.parametrize("language", languages())
def test_no_word_needs_two_typefaces(language):
    sent = [as_sent(path, b"") for path, face in TYPEFACES.items() if face.language == language]
    files = [io.BytesIO(it) for it in sent] or [MAIN.file]
    if language in DEVICES_OWN:
        files = [noto_cjk_sans_jp_bold.FONT_PATH]
    elif language == "ar":
        files.append(MAIN.file)  # For digits, and names such as Whoopee.
    drawn = {letter for file in files for letter in TTFont(file, lazy=True).getBestCmap()}
    letters = {it for text in catalogue(language).values() for it in text if not it.isspace()}
    assert sorted(unicodedata.name(it) for it in letters if ord(it) not in drawn) == []
