"""What a finished game leaves for the winner panel and the sticker book."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from whoopee.engine.game import Event
from whoopee.games import box_of
from whoopee.protocol.refusals import Refused
from whoopee.service.replies import Reply, as_json
from whoopee.storage import game_file
from whoopee.storage.records import UNREADABLE, GameRecord
from whoopee.storage.store import StoredGame


def highlights_of(stored: StoredGame) -> Reply:
    try:
        record = msgspec.json.decode(stored.record, type=GameRecord)
        events = [event for step in game_file.steps_in(stored.changes) for event in step.events]
    except UNREADABLE:
        raise Refused("damaged") from None
    if not record.winners:
        raise Refused("not-finished")
    earned = set(_stickers(record, events))
    return as_json(
        {
            "winners": record.winners,
            "challenge": record.challenge,
            "awards": _awards(record, events),
            "stickers": [
                sorted(name for earner, name in earned if earner == seat)
                for seat in range(len(record.players))
            ],
        }
    )


def _awards(record: GameRecord, events: Sequence[Event]) -> list[dict[str, Any]]:
    if events[0]["type"] != "dealt":  # A game from a set position cannot be followed.
        return []
    replay = box_of(record.game).replay(len(record.players), record.deck)
    for event in events:
        replay.follow(event)
    return [award._asdict() for award in replay.feats.awards(replay.players)]


def _stickers(record: GameRecord, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    box = box_of(record.game)
    if box.stickers is None:
        return
    yield from box.stickers(events)
    if record.challenge is not None:
        return
    yield from ((seat, "played") for seat in range(len(record.players)))
    yield from ((seat, "win") for seat in record.winners)
    if any(player.bot == "hard" for player in record.players):
        yield from ((seat, "beat-hard") for seat in record.winners)
    own = {card["id"] for card in record.deck["cards"] if "own_picture" in card}
    for event in events:
        if event["type"] == "played" and event["card"].rpartition(":")[2] in own:
            yield event["seat"], "own-card"
