"""What is particular to a deck file for Gassy Gus."""

from typing import Final

from whoopee.deck_files import BoxCards, Worth
from whoopee.deck_files.cells import says
from whoopee.games.gus.rules.deck import MAX_PUMPS, read_deck
from whoopee.words import Phrase, phrase

_SODAS: Final = ("sodas", "soda card", "soda cards")
_SPECIAL: Final = (
    "^(?:skip|reverse|wild|joker|(?:wild )?(?:draw|plus) ?(?:[24]|two|four))(?: ?cards?)?$"
)
"""The whole name, since Wild Rice is a food."""


def _if_a_soda(name: str) -> Phrase | None:
    is_soda = says(name, "gus.deck-file.soda", _SODAS)
    return phrase("gus.deck-file.sodas") if is_soda else None


BOX_CARDS: Final = BoxCards(
    "gus",
    lambda values: read_deck(values).as_dict(),
    worth=Worth("pumps", MAX_PUMPS, missing="gus.deck-file.no-pumps"),
    headings={"name": ("food", "food name"), "pumps": ("pump",)},
    advice=phrase("gus.deck-file.advice"),
    why_not_a_card=_if_a_soda,
    look_alikes={_SPECIAL: None},
)
