"""What a device may send to a table. See docs/protocol.md."""

from typing import Annotated, Any, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from whoopee.protocol.messages import Tempo

PROTOCOL_VERSION: Final = 1
TOKEN_PATTERN: Final = r"\A[A-Za-z0-9_-]{22,128}\Z"

Short = Annotated[str, Meta(max_length=80)]
Id = Annotated[str, Meta(min_length=1, max_length=40)]
SeatNumber = Annotated[int, Meta(ge=0, le=99)]


class Message(Struct, tag_field="type"):
    pass


class Hello(Message, tag="hello"):
    version: int
    token: Annotated[str, Meta(pattern=TOKEN_PATTERN)]
    screen: bool = False
    host_key: Short | None = None


class Ping(Message, tag="ping"):
    pass


class Command(Message):
    id: Id


class Move(Command, tag="move"):
    seat: SeatNumber
    move: Short
    cue: Short
    game_number: int | None = None


class Ready(Command, tag="ready"):
    pass


class Vote(Command, tag="vote"):
    seat: SeatNumber
    cue: Short


class Accept(Command, tag="accept"):
    cue: Short
    seat: SeatNumber | None = None


class Ear(Command, tag="ear"):
    on: bool


class Heard(Command, tag="heard"):
    cue: Short
    noise: bool
    rating: Annotated[float, Meta(ge=0, le=1)] | None = None


class Hint(Command, tag="hint"):
    seat: SeatNumber


class Hurry(Command, tag="hurry"):
    pass


class Finish(Command, tag="finish"):
    pass


class Start(Command, tag="start"):
    pass


class Lobby(Command, tag="lobby"):
    pass


class EndGame(Command, tag="end-game"):
    game_number: int


class Sit(Command, tag="sit"):
    name: str
    face: Short


class SitAsBot(Command, tag="sit-as-bot"):
    name: str


class AddBot(Command, tag="add-bot"):
    level: Short


class Edit(Command, tag="edit"):
    player: Short
    name: str | None = None
    face: Short | None = None
    relaxed: bool | None = None
    bashful: bool | None = None
    level: Short | None = None


class Remove(Command, tag="remove"):
    player: Short


class Order(Command, tag="order"):
    players: list[Short]


class Set(Command, tag="set"):
    game: Short | None = None
    youngest: Short | UnsetType | None = UNSET
    locked: bool | None = None
    paused: bool | None = None
    turn_clock: int | None = None
    hints: bool | None = None
    options: dict[Short, Short] | None = None
    preset: Short | None = None
    rules: dict[Short, Any] | None = None
    deck: dict[Short, Any] | UnsetType | None = UNSET
    relaxed: bool | None = None
    pace: Tempo | None = None


class TakeOver(Command, tag="take-over"):
    player: Short
    name: str
    face: Short


class StandIn(Command, tag="stand-in"):
    player: Short


class Ask(Command, tag="ask"):
    player: Short
    tenure: int | None = None


class AskToSit(Command, tag="ask-to-sit"):
    name: str | None = None


class Withdraw(Command, tag="withdraw"):
    pass


class Answer(Command, tag="answer"):
    request: Short
    yes: bool


class MakeHost(Command, tag="make-host"):
    player: Short


class ClaimHost(Command, tag="claim-host"):
    pass


class Hand(Command, tag="hand"):
    player: Short
    device: Short | None


class Signal(Message, tag="signal"):
    name: Short
    value: Short | float
    seat: SeatNumber | None = None


SeatCommand = Sit | SitAsBot | AddBot | Edit | Remove | Order | TakeOver | StandIn | Hand | Answer
SetupCommand = SeatCommand | Set | Lobby | EndGame | MakeHost | ClaimHost
RequestCommand = Ask | AskToSit | Withdraw
HearingCommand = Vote | Accept | Heard
PlayCommand = Move | Ready | Hint | Hurry | Finish | Start
AnyCommand = PlayCommand | HearingCommand | Ear | RequestCommand | SetupCommand
Incoming = Hello | Ping | Signal | AnyCommand
"""All that a socket may send."""
