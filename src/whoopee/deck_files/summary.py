"""A deck in words, for its owner to hold against the real cards."""

from collections.abc import Mapping
from typing import Any

from whoopee.deck_files.box_cards import BOX_CARDS, BoxCards, Card, colours_of, count


def summary(game: str, deck: Mapping[str, Any]) -> str:
    box, cards = BOX_CARDS[game], deck["cards"]
    width = max(len(card["name"]) for card in cards)
    return "\n".join(
        [
            f"{deck['name']}: a {box.title} deck of {_some(count(cards), 'cards')}",
            *(f"{count([it]):5}  {it['name']:{width}}  {_details(it, box)}" for it in cards),
        ]
    )


def _details(card: Card, box: BoxCards) -> str:
    details = [_some(card[box.worth], box.worth)]
    if box.powers:
        details.append(f"{card['copies']} of each colour" if colours_of(card) > 1 else "no colour")
    for what in ("power", "drawing", "sound"):
        if lent := card.get(what):
            if lent != card["id"]:
                details.append(f"{what} of {box.names[lent]}")
            elif what == "power":
                details.append("its own power")
    return ", ".join(details)


def _some(number: int, things: str) -> str:
    return f"{number} {things.removesuffix('s') if number == 1 else things}"
