"""Turning what a client sent into a message, or a refusal that names the cause."""

from typing import Any, Final, TypeVar

import msgspec
from msgspec import Struct

from whoopee.protocol.commands import Id, Incoming, Set, Short
from whoopee.protocol.messages import Tempo
from whoopee.protocol.refusals import LONGEST_CAUSE, Refused

T = TypeVar("T")

MAX_MESSAGE_BYTES: Final = 32 * 1024


class NewTable(Struct):
    game: Short
    name: str | None = None
    face: Short = "cat"
    bots: list[Short] | None = None
    preset: Short | None = None
    rules: dict[Short, Any] | None = None
    deck: dict[Short, Any] | None = None
    relaxed: bool | None = None
    pace: Tempo | None = None
    challenge: Short | None = None

    def choices(self) -> Set:
        return Set(
            "new",
            preset=self.preset,
            rules=self.rules,
            deck=self.deck,
            relaxed=self.relaxed,
            pace=self.pace,
        )


class _HasId(Struct):
    id: Id


MESSAGES: Final[msgspec.json.Decoder[Incoming]] = msgspec.json.Decoder(Incoming)
NEW_TABLES: Final = msgspec.json.Decoder(NewTable)
_IDS: Final = msgspec.json.Decoder(_HasId)
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


def too_big() -> Refused:
    return Refused("too-big", count=MAX_MESSAGE_BYTES)


def decode(data: str | bytes, decoder: msgspec.json.Decoder[T]) -> T:
    if len(data) > MAX_MESSAGE_BYTES:
        raise too_big()
    try:
        return decoder.decode(data)
    except _UNREADABLE as error:
        raise Refused("bad-message", why=str(error)[:LONGEST_CAUSE]) from None


def id_in(data: str | bytes) -> str | None:
    """The id of a message that is otherwise no good, so that its sender can be answered."""
    try:
        return _IDS.decode(data).id
    except _UNREADABLE:
        return None
