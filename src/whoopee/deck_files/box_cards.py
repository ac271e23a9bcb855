"""The cards in a game's box, from which a file borrows drawings, sounds, powers and defaults."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Final, NamedTuple

from whoopee.deck_files.cells import Cell, excerpt, gist, nearest, suggestion
from whoopee.deck_files.faults import at
from whoopee.words import Phrase, phrase, wordings

Card = dict[str, Any]

_TYPO_LIKENESS: Final = 0.85


class Worth(NamedTuple):
    """The number that each of a game's cards bears."""

    heading: str
    most: int
    missing: str
    """The catalogue's key for a card, `name`, that lacks it."""


class BoxCards:
    """All that a game says about its deck files.

    Its cards have an `id`, `name`, `copies`, `drawing` and worth, and may have a `power` and a
    `sound`. `headings` has further words that a column may be headed with, `advice` starts a
    TOML file, and `why_not_a_card` gives the reason to refuse a name that is no card of a deck.
    `look_alikes` has patterns for the names of other games' special cards, in small letters and
    with "plus" for "+", and the power that is nearest to each, if the game has powers.
    `colours_of` says how many real cards each of a card's `copies` stands for.
    """

    def __init__(
        self,
        game: str,
        read_deck: Callable[[object], dict[str, Any]],
        *,
        worth: Worth,
        headings: Mapping[str, tuple[str, ...]],
        advice: Phrase,
        why_not_a_card: Callable[[str], Phrase | None] = lambda name: None,
        look_alikes: Mapping[str, str | None] | None = None,
        colours_of: Callable[[Card], int] = lambda card: 1,
    ) -> None:
        self.game = game
        self.title = phrase(f"{game}.title")
        self.read_deck = read_deck
        self.worth = worth
        self.headings = headings
        self.advice = advice
        self.why_not_a_card = why_not_a_card
        self.look_alikes = look_alikes or {}
        self.colours_of = colours_of
        self.deck = read_deck(None)
        self.cards: list[Card] = self.deck["cards"]
        self.keys = tuple(self.cards[0])
        self.has_colours = any(colours_of(card) > 1 for card in self.cards)
        self.plain = [card for card in self.cards if not card.get("power")]
        self.powers = [card for card in self.cards if card.get("power")]
        self.names = {card["id"]: card["name"] for card in self.cards}

    @cached_property
    def _by_gist(self) -> dict[str, Card]:
        return {gist(name): card for card in self.cards for name in self._names_of(card)}

    def _names_of(self, card: Card) -> list[str]:
        return [card["name"], *wordings(self.phrase_for(card).key)]

    def count(self, cards: list[Card]) -> int:
        return sum(card["copies"] * self.colours_of(card) for card in cards)

    def phrase_for(self, card: Card) -> Phrase:
        return phrase(f"{self.game}.cards.{card['id']}")

    def named(self, name: str) -> Card | None:
        """By its name in any language, or by its id, which is much like the English one."""
        return self._by_gist.get(gist(name))

    def as_in_the_box(self, card: Card) -> Card:
        """A card under the box's own name is shown in each device's language."""
        own = self.named(card["name"])
        return card | {"name": own["name"]} if own and own["id"] == card["id"] else card

    def nearly_named(self, name: str) -> Card | None:
        near = nearest(name, self._by_gist, _TYPO_LIKENESS)
        return self._by_gist[near] if near else None

    def lender(self, what: str, cell: Cell) -> Card:
        """The card whose drawing, sound or power this cell asks for."""
        choices = self.powers if what == "power" else self.cards
        card = self.named(cell.text)
        if card is None or card not in choices:
            named = {name: self.phrase_for(it) for it in choices for name in self._names_of(it)}
            advice = suggestion(cell.text, named, [*map(self.phrase_for, choices)])
            text = excerpt(cell.text)
            raise at(
                cell.line, phrase(f"deck-file.nothing-to-borrow.{what}", text=text, advice=advice)
            )
        return card
