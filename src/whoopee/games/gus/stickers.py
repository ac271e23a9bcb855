"""The stickers that a game of Gassy Gus earns. web/games/gus/stickers.js draws them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from whoopee.engine.game import Event

BIG_MEAL: Final = 7
BIG_BELLY: Final = 15
MANY_BLASTS: Final = 3


def earned(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    blasts: Counter[int] = Counter()
    limit: int | None = None
    belly = pumped = for_food = 0
    soda_by: int | None = None
    for event in events:
        kind, seat = event["type"], event.get("seat", 0)
        if kind == "played":
            pumped, for_food, soda_by = 0, event["owed"], None
        elif kind == "pumped":
            pumped, belly = pumped + 1, event["belly"]
        elif kind == "soda":
            soda_by = seat
        elif kind == "blasted":
            blasts[seat] += 1
            yield seat, "blast"
            if blasts[seat] == MANY_BLASTS:
                yield seat, "three-blasts"
            if pumped == 1:
                yield seat, "first-pump"
            if soda_by is not None and pumped > for_food:  # The food alone was safe.
                yield soda_by, "soda-blast"
        elif kind == "done" and pumped:
            feats = {
                "soda-survivor": soda_by is not None,
                "big-meal": pumped >= BIG_MEAL,
                "big-belly": belly >= BIG_BELLY,
                "close-shave": belly + 1 == limit,
            }
            yield from ((seat, name) for name, is_so in feats.items() if is_so)
        elif kind == "game-over":
            yield from ((winner, "clean-win") for winner in event["winners"] if not blasts[winner])
        limit = event.get("limit", limit)
