"""What is saved of a table. These shapes are part of the storage format: see docs/storage.md."""

from typing import Any, Final

from msgspec import DecodeError, Struct, field

from whoopee.engine.game import Event
from whoopee.protocol.messages import Phase, Tempo
from whoopee.protocol.refusals import Refused

UNREADABLE: Final = (DecodeError, UnicodeDecodeError)
"""What msgspec raises for bytes that are not JSON of the shape asked for."""


class Seat(Struct):
    player: str
    name: str
    face: str
    device: str | None = None
    bot: str | None = None
    """A seat has either a device or a bot's level."""
    relaxed: bool = False
    stand_in_allowed: bool = field(default=False, name="stand_in")
    """Whether a bot plays for this person for as long as they are away."""
    bashful: bool = False
    wins: int = 0
    """Games won at this table."""
    tenure: int = 0
    """How often it has changed hands."""
    bot_before: str | None = None
    """The level of the bot that a person took it from."""


class Newcomer(Struct):
    name: str
    face: str
    device: str


class Setup(Struct):
    """Who is at the table and what they have chosen. It changes seldom."""

    game: str
    rules: dict[str, Any]
    deck: dict[str, Any]
    host: str
    """The real host. Who stands in for them is not saved."""
    host_key: str
    phase: Phase = "lobby"
    seats: list[Seat] = []
    players_ever: int = 0
    youngest: str | None = None
    locked: bool = False
    admitted: list[str] = []
    """The devices that were there when the table was locked, or were let in since."""
    paused: bool = False
    turn_clock: int = 0
    hints: bool = True
    game_number: int = 0
    options: dict[str, str] = {}
    relaxed: bool = False
    """For every seat."""
    former_hosts: list[str] = []
    """The devices that lost the role without choosing to, the earliest first."""
    borrowed: list[str] = []
    """The host's players whose seats a stand-in host holds until the host returns."""
    screens: list[str] = []
    """The devices that have been a big screen while a player was here."""
    strangers: list[str] = []
    """The devices that sat down while the players were away, and have yet to meet one."""
    removed: list[str] = []
    invited: list[str] = []
    """The devices that may take one seat, though the table is locked."""
    newcomers: dict[str, Newcomer] = {}
    """By player: who gets that bot's seat when the round ends."""
    hands_left: list[tuple[str, str]] = []
    """Each device that has given up a hand in this round, and whose it was."""
    result: list[Seat] | None = None
    """The seats as they were when the game ended."""
    pace: Tempo = "gentle"
    media: list[str] = []
    """The ids of the deck's own pictures and noises that are stored with the table."""
    programs: list[str] = []
    """The devices that are somebody's own bot."""
    challenge: str | None = None
    """Each game starts from this challenge's position, until the table goes back to its lobby."""

    def find(self, player: str) -> Seat:
        for seat in self.seats:
            if seat.player == player:
                return seat
        raise Refused("no-such-player")

    def seats_of(self, device: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.device == device]

    def members(self) -> set[str]:
        seated = (seat.device for seat in self.seats if seat.device)
        coming = (newcomer.device for newcomer in self.newcomers.values())
        return {self.host, *self.former_hosts, *seated, *coming}

    def admits(self, device: str, screen: bool) -> bool:
        if not self.locked or device in self.admitted or device in self.members():
            return True
        return screen and device in self.screens


class Judging(Struct):
    """How far a performance has been judged."""

    cue: str
    attempt: int = 1
    votes: list[int] = []
    passed: bool | None = None
    accepted: list[int] = []


class Progress(Struct):
    """The game as it stands. It changes with every move."""

    position: dict[str, Any]
    """Without its rules and deck, which are in the setup."""
    step: int = 0
    early: list[tuple[int, str]] = []
    ready: list[int] = []
    judging: Judging | None = None


class Step(Struct, array_like=True):
    """A move and all that it caused, the results of chance included. The deal has no move."""

    seat: int | None
    move: str | None
    events: list[Event]


class GameRecord(Struct):
    """What a game's steps need beside them to make sense after the table has moved on."""

    game: str
    rules: dict[str, Any]
    deck: dict[str, Any]
    players: list[Seat]
    winners: list[int]
    challenge: str | None = None
