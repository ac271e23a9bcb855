"""The stickers that a game of Fart! earns. web/games/fart/stickers.js draws them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from whoopee.engine.game import Event
from whoopee.games.fart.rules.deck import COLOURS

BIG_STINK: Final = 4
_FOR_DOING: Final = {
    "bounced": "bounce",
    "swapped": "swap",
    "reversed": "reverse",
    "called": "last-fart",
    "called-out": "gotcha",
}


def earned(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    colours: defaultdict[int, set[str]] = defaultdict(set)
    played_by: int | None = None
    for event in events:
        kind, seat = event["type"], event.get("seat", 0)
        if kind in _FOR_DOING:
            yield seat, _FOR_DOING[kind]
        elif kind == "played":
            played_by = seat
            colours[seat].add(event["colour"])
            if len(colours[seat]) == len(COLOURS):
                yield seat, "rainbow"
        elif kind == "round-over":
            colours.clear()
            if event["out"] is not None:
                yield event["out"], "out"
        elif played_by is None:
            continue
        elif kind == "passed" and event["why"] == "wind":
            yield played_by, "skip"
        elif kind == "drew" and event["why"] == "penalty":
            yield played_by, "stink"
            if event["count"] >= BIG_STINK:
                yield played_by, "big-stink"
