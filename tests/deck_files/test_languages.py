"""Deck files in a family's own language."""

import pytest

from whoopee.games import BOXES
from whoopee.games.deck_files import box_deck_file, examine_bytes
from whoopee.words import Fault, catalogue, in_language, languages

SPANISH = catalogue("es")
NAME, PUMPS, COPIES = (SPANISH[f"deck-columns.{it}"] for it in ("name", "pumps", "copies"))


def without_names(deck):
    return [{**card, "name": None} for card in deck["cards"]]


def why_not(text, language):
    with pytest.raises(Fault) as fault:
        examine_bytes(text.encode())
    return in_language(language, fault.value.why)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", BOXES)
def test_the_file_to_start_from_is_the_boxs_deck(game, language):
    box = BOXES[game].read_deck(None)
    spreadsheet, text = (box_deck_file(game, it, language) for it in ("csv", "toml"))
    assert catalogue(language)[f"{game}.cards.{box['cards'][1]['id']}"] in spreadsheet
    assert examine_bytes(spreadsheet.encode()) == (game, box, [])
    assert without_names(examine_bytes(text.encode()).deck) == without_names(box)


def test_languages_may_be_mixed_and_a_familys_own_card_keeps_its_name():
    beans, total = catalogue("ja")["gus.cards.beans"], SPANISH["deck-cells.total"]
    text = f"{NAME.upper()};{PUMPS};copies\nAgua;1;20\n{beans};;9\nPaella;4;9\n{total};;38"
    cards = examine_bytes(text.encode()).deck["cards"]
    assert [(it["id"], it["name"], it["pumps"]) for it in cards] == [
        ("water", "Water", 1),
        ("beans", "Beans", 5),
        ("paella", "Paella", 4),
    ]


def test_under_english_headings_a_name_stays_as_it_was_typed():
    [card] = examine_bytes(b"name,pumps,copies\nAgua,1,40").deck["cards"]
    assert (card["name"], card["drawing"]) == ("Agua", "water")


def test_a_power_is_borrowed_or_taken_away_in_any_language():
    polish = catalogue("pl")
    mask, none = polish["fart.cards.gas-mask"], polish["deck-cells.none"]
    headings = ",".join(polish[f"deck-columns.{it}"] for it in ("name", "power", "points"))
    cards = examine_bytes(f"{headings}\nBabcia,{mask},9\nDziadek,{none},5".encode()).deck["cards"]
    assert [card["power"] for card in cards] == ["gas-mask", None]


def test_a_message_names_headings_and_cards_in_the_readers_language():
    assert PUMPS in why_not(f"{NAME},{PUMPS}\nAgua,mucho", "es")
    assert "pumps must be" in why_not(f"{NAME},{PUMPS}\nAgua,mucho", "en")
    assert f"{COPIES}" in why_not(f"{NAME},{COPIES}ss\nAgua,3", "es").replace(f"{COPIES}ss", "")
    soda = SPANISH["gus.deck-file.soda"]
    assert SPANISH["gus.deck-file.sodas"] in why_not(f"{NAME},{PUMPS}\n{soda},3", "es")


@pytest.mark.parametrize(
    ("language", "encoding"),
    [("pl", "cp1250"), ("ar", "cp1256"), ("ja", "cp932"), ("zh-Hans", "gbk")],
)
def test_a_file_in_a_countrys_old_encoding_is_asked_for_as_utf_8(language, encoding):
    saved = box_deck_file("gus", "csv", language)[1:].encode(encoding)
    with pytest.raises(Fault, match="UTF-8"):
        examine_bytes(saved)
