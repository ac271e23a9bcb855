"""What a device is sent over its socket. See docs/protocol.md.

A TypedDict here holds what every game gives; each game adds fields of its own.
"""

from typing import Literal, NotRequired, TypedDict

import msgspec
from msgspec import Struct

from whoopee.protocol.refusals import Door, Refused
from whoopee.words import Phrase

Phase = Literal["lobby", "playing", "over"]
Tempo = Literal["gentle", "lively", "quick"]
TableAction = Literal["sit", "ask-to-sit", "start", "end-game", "claim-host"]
SeatAction = Literal[
    "edit", "remove", "take-over", "take-over-later", "ask", "take", "stand-in", "make-host"
]
Wish = Literal["seat", "sit", "door"]
Answerer = Literal["owner", "host", "screen"]
RequestState = Literal["waiting", "nobody", "refused", "gone"]

_ENCODER = msgspec.json.Encoder()


class Message(Struct, tag_field="type"):
    pass


class Ok(Message, tag="ok"):
    id: str


class NotDone(Message, tag="refused"):
    """The answer to a command that changed nothing. It has no `id` if none could be read."""

    id: str | None
    reason: str
    message: str
    phrase: Phrase


class Pong(Message, tag="pong"):
    pass


class Bye(Message, tag="bye"):
    """Why the socket is closing, and whether connecting again can help."""

    reason: str
    message: str
    phrase: Phrase
    retry: bool
    door: Door | None


class Signal(Message, tag="signal"):
    name: str
    value: str | float
    seat: int | None


class Hint(Message, tag="hint"):
    """A good move at that step, or none for a seat that should wait."""

    seat: int
    step: int
    move: str | None
    why: str
    phrase: Phrase


class Newcomer(Struct):
    """Someone who gets a bot's seat when the round ends."""

    name: str
    face: str
    mine: bool


class Seat(Struct):
    """`bot` is a level. `ear` says that a microphone can hear this seat.

    `program` says that its device is somebody's own bot.

    `can` is what this device may do with it now. `tenure` changes when it changes hands.
    """

    player: str
    name: str
    face: str
    bot: str | None
    relaxed: bool
    bashful: bool
    wins: int
    mine: bool
    host: bool
    away: bool
    ear: bool
    stand_in: bool
    real_host: bool
    tenure: int
    newcomer: Newcomer | None
    can: list[SeatAction]
    program: bool


class OwnRequest(Struct):
    """What this device has asked for, and who is there to agree."""

    what: Wish
    player: str | None
    state: RequestState
    answerers: list[Answerer]


class You(Struct):
    """`host` is also true of a stand-in host. `can` is what this device may do now."""

    device: str
    host: bool
    screen: bool
    stand_in_host: bool
    removed: bool
    can: list[TableAction]
    request: OwnRequest | None


class Request(Struct):
    """Something for this device to answer. `name` is the seat's, or the one the asker gave."""

    id: str
    what: Wish
    player: str | None
    name: str | None
    owner_here: bool
    screen: bool
    removed: bool


class Finisher(Struct):
    """Who was in a seat when the game ended, and their wins at this table then."""

    player: str
    name: str
    face: str
    bot: str | None
    wins: int
    mine: bool


class SeatRequest(Struct):
    device: str
    player: str


class Rules(TypedDict):
    """The house rules. See docs/house-rules.md."""


class CardKind(TypedDict):
    id: str
    name: str
    copies: int
    drawing: str
    own_picture: NotRequired[str]
    own_noise: NotRequired[str]
    track: NotRequired[int]


class Deck(TypedDict):
    name: str
    cards: list[CardKind]


class Table(Message, tag="table"):
    """`players` is the fewest and most seats. `trouble` is why the table cannot go on just now.

    `media` lists those of the deck's own pictures and noises that the table holds.
    """

    code: str
    link: str
    game: str
    phase: Phase
    game_number: int
    seats: list[Seat]
    you: You
    youngest: str | None
    asks_youngest: bool
    players: tuple[int, int]
    levels: list[str]
    locked: bool
    paused: bool
    turn_clock: int
    hints: bool
    options: dict[str, str]
    screens: int
    watchers: int
    asks: list[SeatRequest]
    trouble: str | None
    trouble_phrase: Phrase | None
    relaxed: bool
    preset: str | None
    rules: Rules
    deck: Deck
    requests: list[Request]
    result: list[Finisher] | None
    pace: Tempo
    media: list[str]
    challenge: str | None


class View(TypedDict):
    """All that one seat may know. See docs/views.md."""

    game: str
    seat: int | None
    phase: str
    turn: int | None
    winners: list[int]
    turn_number: int
    hand: list[str]
    hand_counts: list[int]
    draw_count: int
    discard: list[str]
    legal_moves: list[str]


class GameEvent(TypedDict):
    type: str


class Sight(Struct):
    view: View
    events: list[GameEvent]
    cues: dict[str, str]


class Wait(Struct):
    """A running time, with `ms` left out of `of`."""

    what: Literal["chance", "clock", "hearing"]
    seat: int
    move: str | None
    ms: int
    of: int


class Held(Struct):
    seat: int
    move: str


class Hearing(Struct):
    """`listen` says whether this socket is the one to listen."""

    seat: int
    by: Literal["people", "microphone"]
    cue: str
    attempt: int
    voters: list[int]
    votes: list[int]
    needed: int
    listen: bool
    passed: bool | None
    accepted: list[int]
    can_cost: bool


class Play(Message, tag="play"):
    game_number: int
    step: int
    sights: list[Sight]
    waits: list[Wait]
    held: list[Held]
    unready: list[int]
    hearing: Hearing | None
    timed_out: int | None


Outgoing = Table | Play | Hint | Signal | Ok | NotDone | Pong | Bye
"""All that a socket may be sent."""


def encode(message: Message) -> str:
    return _ENCODER.encode(message).decode()


def answer(command_id: str | None, refused: Refused | None = None) -> str:
    if refused is not None:
        return encode(NotDone(command_id, refused.reason, refused.message, refused.phrase))
    assert command_id is not None
    return encode(Ok(command_id))


def bye(refused: Refused, retry: bool) -> str:
    return encode(Bye(refused.reason, refused.message, refused.phrase, retry, refused.door))
