"""The catalogue against the code that uses it."""

import json
import pickle
import re
from pathlib import Path

import pytest

import whoopee
from whoopee.games import BOXES
from whoopee.words import Fault, catalogue, english, phrase

PACKAGE = Path(whoopee.__file__).parent
PLURAL = re.compile(r"_(one|other)$")
KEYS = {PLURAL.sub("", key) for key in catalogue()}
GAP = r"\$?\{[^{}]*\}"
PART = rf"(?:[a-z0-9_-]+|{GAP})"
DOTTED = re.compile(rf"""["`]({PART}(?:\.{PART})+)["`]""")
SAID = re.compile(r"""\b(?:say|phrase)\(\s*"([a-z][\w-]*(?:\.[\w-]+)+)["]""")
CODE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in PACKAGE.rglob("*")
    if path.suffix in (".py", ".js", ".html")
)


def test_every_key_that_the_code_spells_out_has_an_entry():
    said = set(SAID.findall(CODE))
    assert len(said) > 500
    assert sorted(said - KEYS) == []


def test_every_entry_is_used():
    shapes = {re.sub(GAP, "*", text) for text in DOTTED.findall(CODE)}
    shapes = {shape for shape in shapes if shape.strip("*.")}
    used = re.compile("|".join(re.escape(shape).replace(r"\*", r"[^.]+") for shape in shapes))
    assert not used.fullmatch("gus.nothing.uses-this")
    assert sorted(key for key in KEYS if not used.fullmatch(key)) == []


def test_a_plural_has_both_of_its_english_forms_and_no_third():
    plurals = {PLURAL.sub("", key) for key in catalogue() if PLURAL.search(key)}
    forms = {key: {key + end for end in ("", "_one", "_other")} & {*catalogue()} for key in plurals}
    assert [key for key, has in forms.items() if has != {f"{key}_one", f"{key}_other"}] == []


def test_every_gap_is_one_that_can_be_filled():
    bare = {key: re.sub(r"\{\{\w+(, list)?\}\}", "", text) for key, text in catalogue().items()}
    assert [key for key, text in bare.items() if "{{" in text or "}}" in text] == []


def test_a_game_keeps_its_words_in_its_own_folder_under_its_own_key():
    for game in BOXES:
        assert list(json.loads((PACKAGE / "games" / game / "words/en.json").read_bytes())) == [game]
    assert not json.loads((PACKAGE / "words/en.json").read_bytes()).keys() & BOXES.keys()


@pytest.fixture
def entries(monkeypatch):
    made_up = {
        "list.separator": ", ",
        "beans": "Beans",
        "ate_one": "{{name}} ate {{count}} food: {{foods}}",
        "ate_other": "{{name}} ate {{count}} foods: {{foods}}",
    }
    monkeypatch.setattr("whoopee.words.catalogue", lambda language: made_up)


def test_a_phrase_takes_its_plural_its_lists_and_other_phrases(entries):
    one = phrase("ate", name="Ann", count=1, foods=[phrase("beans")])
    two = phrase("ate", name="Ann", count=2, foods=(phrase("beans"), "Kale"))
    assert english(one) == "Ann ate 1 food: Beans"
    assert english(two) == "Ann ate 2 foods: Beans, Kale"


def test_a_name_that_looks_like_a_gap_stays_as_typed(entries):
    said = phrase("ate", name="{{count}}", count=0, foods=r"\1")
    assert english(said) == r"{{count}} ate 0 foods: \1"


def test_a_fault_puts_its_field_first_and_crosses_between_processes(entries):
    fault = pickle.loads(pickle.dumps(Fault(phrase("beans"), "deck")))
    assert (str(fault), fault.why, fault.field) == ("deck: Beans", phrase("beans"), "deck")
