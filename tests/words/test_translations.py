"""Each language's catalogue against the English one."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from babel import Locale

import whoopee
from whoopee.deck_files.cells import gist
from whoopee.engine.decks import MAX_NAME
from whoopee.protocol.names import MAX_LETTERS
from whoopee.words import catalogue, languages

PACKAGE = Path(whoopee.__file__).parent
FORM = re.compile(r"_(zero|one|two|few|many|other)$")
GAP = re.compile(r"\{\{[^{}]*\}\}")
ENGLISH = catalogue()

pytestmark = pytest.mark.parametrize("language", [it for it in languages() if it != "en"])


def numbers_by_form(language):
    rule = Locale.parse(language, sep="-").plural_form
    return Counter(rule(number) for number in range(1000))


def group(language, prefix):
    return [text for key, text in catalogue(language).items() if key.startswith(prefix)]


def test_it_has_each_key_in_each_of_its_plural_forms_and_no_others(language):
    forms = {*numbers_by_form(language), "other"}
    wanted = {key for key in ENGLISH if not FORM.search(key)}
    plurals = {FORM.sub("", key) for key in ENGLISH.keys() - wanted}
    wanted |= {f"{key}_{form}" for key in plurals for form in forms}
    assert sorted(wanted - catalogue(language).keys()) == []
    assert sorted(catalogue(language).keys() - wanted) == []


def test_it_has_the_same_gaps(language):
    numbers = numbers_by_form(language)
    wrong = {}
    for key, text in catalogue(language).items():
        form = FORM.search(key)
        has, wanted = set(GAP.findall(text)), set(GAP.findall(ENGLISH[FORM.sub("_other", key)]))
        if form:
            # A form for just one number may spell it out.
            unsaid = form[1] == "one" and "{{count}}" not in ENGLISH[key]
            if numbers[form[1]] == 1 or unsaid or "{{count}}" not in wanted:
                has, wanted = has - {"{{count}}"}, wanted - {"{{count}}"}
        if has != wanted or re.search("[{}]", GAP.sub("", text)) or not text.strip():
            wrong[key] = text
    assert wrong == {}


def test_no_sentence_is_left_in_english(language):
    same = [key for key, text in catalogue(language).items() if text == ENGLISH.get(key)]
    assert [
        key for key in same if len(re.findall(r"[a-z]{2,}", GAP.sub("", ENGLISH[key]))) > 2
    ] == []


def test_each_entry_is_in_the_same_file_as_its_english(language):
    for english in PACKAGE.glob("**/words/en.json"):
        translated = english.with_name(f"{language}.json")
        assert json.loads(translated.read_bytes()).keys() == json.loads(english.read_bytes()).keys()


@pytest.mark.parametrize(
    ("prefixes", "longest"),
    [
        (("faces.names.", "faces.bots."), MAX_LETTERS - len(" 2")),
        (("fart.cards.", "gus.cards."), MAX_NAME),
        (("deck-columns.",), 40),
        (("cd.tracks.",), 40),
    ],
)
def test_names_fit_and_differ(language, prefixes, longest):
    names = group(language, prefixes)
    assert [name for name in names if len(name) > longest] == []
    assert [name for name, uses in Counter(map(gist, names)).items() if uses > 1] == []


@pytest.mark.parametrize("prefixes", [("fart.cards.", "gus.cards."), ("deck-columns.",)])
def test_a_word_in_a_deck_file_means_one_thing_in_all_languages(language, prefixes):
    meanings = {
        (gist(text), key)
        for other in languages()
        for key, text in catalogue(other).items()
        if key.startswith(prefixes)
    }
    own = set(map(gist, group(language, prefixes)))
    assert [
        it for it, keys in Counter(it for it, _ in meanings).items() if keys > 1 and it in own
    ] == []
