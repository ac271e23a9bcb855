"""The food cards of Gassy Gus."""

from typing import Any, Final, NamedTuple

from whoopee.engine import decks
from whoopee.engine.fields import Fields

MAX_PUMPS: Final = 30

_PACKAGED: Final = decks.packaged("whoopee.games.gus.rules")
DRAWINGS: Final = tuple(row["id"] for row in _PACKAGED["cards"])


class Food(NamedTuple):
    id: str
    name: str
    copies: int
    pumps: int
    drawing: str


class Deck:
    def __init__(self, name: str, foods: list[Food], extras: decks.Extras) -> None:
        self.name = name
        self.extras = extras
        self.cards = {food.id: food for food in foods}
        self.full = [food.id for food in foods for _ in range(food.copies)]
        decks.check_size(len(self.full))

    def sorted(self, hand: list[str]) -> list[str]:
        return sorted(hand, key=lambda card: (self.cards[card].pumps, card))

    def as_dict(self) -> dict[str, Any]:
        cards = [food._asdict() | self.extras[food.id] for food in self.cards.values()]
        return {"name": self.name, "cards": cards}


def _read_food(fields: Fields) -> Food:
    food = decks.read_id(fields)
    return Food(
        id=food,
        name=decks.read_name(fields),
        copies=fields.whole("copies", None, 1, decks.MAX_COPIES),
        pumps=fields.whole("pumps", None, 0, MAX_PUMPS),
        drawing=fields.one_of("drawing", food, DRAWINGS),
    )


BUILT_IN: Final = Deck(*decks.read_deck(_PACKAGED, _read_food))
_BUILT_IN_VALUES: Final = BUILT_IN.as_dict()


def read_deck(values: object) -> Deck:
    if values is None or values == _BUILT_IN_VALUES:
        return BUILT_IN
    return Deck(*decks.read_deck(values, _read_food))
