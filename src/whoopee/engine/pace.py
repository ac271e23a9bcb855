"""How a game tells a live table about time. The table owns the clock; this only gives lengths."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from whoopee.engine.game import Game

G = TypeVar("G", bound=Game)


class Person(NamedTuple):
    patience: float
    """What this person's reaction times are multiplied by."""
    shares_device: bool


People = Sequence[Person | None]
"""Who is in each seat; None is a bot."""


class Beat(NamedTuple):
    """A move that is nobody's choice, which the table makes after a natural pause."""

    seat: int
    move: str
    seconds: float
    brisk: bool = True
    """Whether a livelier table may shorten it."""


class Chance(NamedTuple):
    """A move that a person is given time to make. Until then, no bot may take it from them."""

    seat: int
    move: str
    seconds: float
    binds_people: bool = False
    """Whether other people must wait too."""


class Performance(NamedTuple):
    """Something that a person must do in the room. The rules learn only how it was judged."""

    seat: int
    judge: Literal["people", "microphone"]
    seconds: float
    passed: str
    failed: str
    """The table makes one of these two moves."""
    lone_judge: bool = False
    """Whether the only judge can fail it, by voting against both attempts."""


class Option(NamedTuple):
    """A choice of how a game is played at a table, which is no part of its rules."""

    choices: tuple[str, ...]
    """The first is the default."""
    any_time: bool = False
    """If not, it changes only between games and between rounds."""


class Pace(ABC, Generic[G]):
    options: Mapping[str, Option] = {}

    table_moves: frozenset[str] = frozenset()
    """Moves that only the table makes."""

    turn_signals: frozenset[str] = frozenset()
    """Unsaved fractions, such as a half-made gesture, that the seat in turn may show to others."""

    @abstractmethod
    def cue(self, game: G, seat: int, move: str) -> str:
        """What this move would answer now. A move sent with another cue has come too late."""

    @abstractmethod
    def beat(self, game: G, people: People) -> Beat | None: ...

    @abstractmethod
    def chances(self, game: G, seat: int) -> list[Chance]:
        """The chances that a person in `seat` has now."""

    @abstractmethod
    def bot_seconds(self, game: G, move: str) -> float:
        """How long a bot takes over this move, so that people can follow."""

    def show_seconds(self, game: G, move: str) -> float:
        """Added before this move of a bot's, at any pace, so that a show can be enjoyed."""
        return 0.0

    def performance(self, game: G, options: Mapping[str, str]) -> Performance | None:
        """What is to be judged now. If nobody can perform or judge it, the beat is made instead."""
        return None

    def early_moves(self, game: G, seat: int) -> list[str]:
        """Moves that are not legal yet, which the table holds until they are."""
        return []

    def when_ready(self, game: G) -> str | None:
        """The move that the seat in turn makes once every person has said that they are ready."""
        return None
