"""The PDFs in each language. The press refuses any letter that it has no font for."""

import re
from functools import cache

import numpy as np
import pytest

from tests.printing.pdfs import cut, pages_of
from whoopee.games import BOXES
from whoopee.games.printouts import Order, Paper, fulfil
from whoopee.words import catalogue, languages

FIRST_CARDS = {"fart": 6, "gus": 8}
every_language = pytest.mark.parametrize("language", languages()[1:])


@cache
def pages(game, language):
    return pages_of(fulfil(Order(game, Paper.LETTER, language=language)))


@every_language
@pytest.mark.parametrize("game", BOXES)
def test_the_cards_and_their_backs_are_where_the_english_ones_are(game, language):
    at = FIRST_CARDS[game]
    ours, english = pages(game, language), pages(game, "en")
    assert len(ours) == len(english)
    assert ours[at].slots() == english[at].slots()
    assert np.array_equal(ours[at + 1].picture(1), english[at + 1].picture(1))
    left, top, _, _ = english[at].slots()[0]
    corner = (left, top, left + 18, top + 60)
    assert np.abs(cut(ours[at].picture(), corner) - cut(english[at].picture(), corner)).mean() < 3


@every_language
@pytest.mark.parametrize("game", BOXES)
def test_no_english_sentence_is_printed(game, language):
    text = " ".join(page.text for page in pages(game, language))
    pieces = (piece.strip() for it in catalogue().values() for piece in re.split("{{.*?}}", it))
    phrases = {piece for piece in pieces if len(re.findall("[a-z]{2,}", piece)) > 1}
    assert any(it in " ".join(page.text for page in pages(game, "en")) for it in phrases)
    assert [it for it in phrases - {"Gassy Gus"} if it in text] == []


def test_polish_counts_take_polish_plurals():
    one_each = fulfil(Order("fart", Paper.A4, rules={"hand_size": 3}, language="pl"))
    assert "po 3 karty" in pages_of(one_each)[2].text
    assert "po 5 kart." in pages("fart", "pl")[2].text
