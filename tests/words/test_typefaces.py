"""Each letter of each catalogue is in the typeface that its language is set in."""

import unicodedata

import noto_cjk_sans_jp_bold
import pytest
from fontTools.ttLib import TTFont

from whoopee.words import catalogue, languages
from whoopee.words.typefaces import MAIN, TYPEFACES

DEVICES_OWN = ("ja", "zh-Hans")
"""On paper these are in Noto Sans CJK."""


@pytest.mark.parametrize("language", languages())
def test_no_word_needs_two_typefaces(language):
    own = [face.file for face in TYPEFACES.values() if face.language == language]
    [file] = [noto_cjk_sans_jp_bold.FONT_PATH] if language in DEVICES_OWN else own or [MAIN.file]
    drawn = TTFont(file, lazy=True).getBestCmap()
    letters = {it for text in catalogue(language).values() for it in text if not it.isspace()}
    assert sorted(unicodedata.name(it) for it in letters if ord(it) not in drawn) == []
