"""What the decks of all games have in common: a named list of kinds of card."""

import re
import tomllib
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any, Protocol, TypeVar

from whoopee.engine.fields import Fields, items, shown, under
from whoopee.words import Fault, phrase

MAX_KINDS = 60
MAX_COPIES = 50
MAX_CARDS = 400
MAX_NAME = 24
MAX_DECK_NAME = 60
MAX_ID = 40
MAX_OWN_MEDIA = 40
"""Pictures and noises together, in one deck."""
TRACKS = 99
MEDIA_KEYS = ("own_picture", "own_noise")
_ID = re.compile(rf"[^\s:]{{1,{MAX_ID}}}")
_MEDIA_ID = re.compile("[0-9a-f]{32}")

Extras = dict[str, dict[str, Any]]
"""By a card's id: its own picture, its own noise and its track, where it has them."""


class HasId(Protocol):
    @property
    def id(self) -> str: ...


K = TypeVar("K", bound=HasId)


def packaged(package: str) -> dict[str, Any]:
    """The deck that comes in a game's folder."""
    return tomllib.loads(files(package).joinpath("deck.toml").read_text(encoding="utf-8"))


def read_name(fields: Fields, most: int = MAX_NAME) -> str:
    name = fields.get("name")
    if not isinstance(name, str) or not name.strip() or len(name) > most:
        raise Fault(phrase("input.not-name", count=most, value=shown(name)), "name")
    return name


def read_id(fields: Fields) -> str:
    value = fields.get("id")
    if not isinstance(value, str) or not _ID.fullmatch(value) or value != value.lower():
        raise Fault(phrase("input.not-id", count=MAX_ID, value=shown(value)), "id")
    return value


def check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise Fault(phrase("deck-faults.too-many-cards", count=cards, most=MAX_CARDS), "deck")


def check_enough(cards: int, players: int, hand: int, needed: int) -> None:
    if cards < needed:
        why = phrase(
            "deck-faults.too-few-cards", players=players, hand=hand, count=needed, cards=cards
        )
        raise Fault(why, "deck")


def no_deck(values: object) -> dict[str, Any]:
    """Reads the deck of a game with no cards that a family could change."""
    empty: dict[str, Any] = {"name": "", "cards": []}
    if values not in (None, empty):
        raise Fault(phrase("box-lacks.cards"), "deck")
    return empty


def media_of(deck: Mapping[str, Any]) -> dict[str, str]:
    """The id of each picture and noise that a checked deck names, and which of the two it is."""
    return {card[key]: key for card in deck["cards"] for key in MEDIA_KEYS if key in card}


def _read_extras(fields: Fields) -> dict[str, Any]:
    extras: dict[str, Any] = {}
    for key in MEDIA_KEYS:
        value = fields.get(key)
        if value is not None:
            if not isinstance(value, str) or not _MEDIA_ID.fullmatch(value):
                raise Fault(phrase("input.as-given", text="it is not 32 hex digits."), key)
            extras[key] = value
    if fields.get("track") is not None:
        extras["track"] = fields.whole("track", None, 1, TRACKS)
    return extras


def read_deck(values: object, read_kind: Callable[[Fields], K]) -> tuple[str, list[K], Extras]:
    """A deck's name, its kinds of card, and what a family has added to them."""
    deck = Fields(values, "deck")
    try:
        name = read_name(deck, MAX_DECK_NAME)
        rows = items("cards", deck.get("cards"))
        deck.refuse_others()
        if not 1 <= len(rows) <= MAX_KINDS:
            raise Fault(phrase("deck-faults.kinds", count=MAX_KINDS, listed=len(rows)), "cards")
        kinds: dict[str, K] = {}
        extras: Extras = {}
        for row in rows:
            fields = Fields(row, "card")
            kind = read_kind(fields)
            extras[kind.id] = _read_extras(fields)
            fields.refuse_others()
            if kind.id in kinds:
                raise Fault(phrase("deck-faults.listed-twice", id=kind.id), "cards")
            kinds[kind.id] = kind
        if len(media_of({"cards": extras.values()})) > MAX_OWN_MEDIA:
            raise Fault(phrase("own-media.too-many", count=MAX_OWN_MEDIA), "cards")
    except Fault as fault:
        raise under("deck", fault) from None
    return name, list(kinds.values()), extras
