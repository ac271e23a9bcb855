"""The one file that a deck travels in, with its pictures and noises. web/platform writes it."""

from typing import Any, Final, Literal

import msgspec

from whoopee.engine.decks import media_of
from whoopee.games import box_of
from whoopee.protocol.refusals import Refused, cause_of
from whoopee.service.media.decoding import clean
from whoopee.storage.records import UNREADABLE
from whoopee.words import Fault, phrase

MAX_MEGABYTES: Final = 16


class SharedDeck(msgspec.Struct):
    format: Literal["whoopee-deck"]
    version: Literal[1]
    deck: dict[str, Any]
    media: dict[str, bytes] = {}


def too_big() -> Refused:
    return Refused("too-big", phrase("own-media.file-too-big", megabytes=MAX_MEGABYTES))


def deck_in(game: str, data: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Its deck, and those of its pictures that it carries, both checked."""
    try:
        shared = msgspec.json.decode(data, type=SharedDeck)
        deck = box_of(game).read_deck(shared.deck)
    except (*UNREADABLE, RecursionError):
        raise Refused("bad-deck", phrase("own-media.not-a-deck")) from None
    except Fault as fault:
        raise Refused("bad-deck", cause_of(fault)) from None
    named = (name for name, key in media_of(deck).items() if key == "own_picture")
    return deck, {it: clean("own_picture", shared.media[it]) for it in named if it in shared.media}
