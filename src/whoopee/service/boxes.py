"""The routes that say what is in a game's box."""

from typing import Final

from whoopee.games import BOXES
from whoopee.games.box import Box
from whoopee.games.real_cards import numbers
from whoopee.protocol.names import MAX_LETTERS
from whoopee.protocol.refusals import Refused
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.words import ENGLISH, language_for

REAL_CARDS_PATH: Final = "/api/real-cards"


def box_named_in(request: Request) -> Box:
    box = BOXES.get(request.parts["game"])
    if box is None:
        raise Refused("no-such-game")
    return box


async def contents(request: Request) -> Reply:
    """What a table starts with, and what may be changed."""
    box = box_named_in(request)
    house = box.house
    choices = {
        name: {"from": c[0], "to": c[-1]} if isinstance(c := rule.choices, range) else c
        for name, rule in house.rules.items()
    }
    presets = {
        name: {"rules": house.read(name), "relaxed": preset.relaxed}
        for name, preset in house.presets.items()
    }
    deck = box.read_deck(None)
    return as_json(
        {"rules": house.read(None), "choices": choices, "presets": presets, "deck": deck}
    )


async def real_cards(request: Request) -> Reply:
    """The numbers that the score pad and Gus alone play by."""
    return as_json({**numbers(), "name_letters": MAX_LETTERS})


def language_in(request: Request) -> str:
    """As on a page, one that we do not have gives English."""
    return language_for(request.query.get("language", "")) or ENGLISH
