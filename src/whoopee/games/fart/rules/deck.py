"""The cards of Fart!, and the notation for playing each."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from whoopee.engine import decks
from whoopee.engine.fields import Fields

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 8

COLOURS: Final = ("red", "yellow", "green", "blue")

PASS_THE_WIND: Final = "pass-the-wind"
SILENT_BUT_DEADLY: Final = "silent-but-deadly"
BARN_BURNER: Final = "barn-burner"
BUTT_TRUMPET: Final = "butt-trumpet"
THUNDER_PANTS: Final = "thunder-pants"
GAS_MASK: Final = "gas-mask"
POWERS: Final = (
    PASS_THE_WIND,
    SILENT_BUT_DEADLY,
    BARN_BURNER,
    BUTT_TRUMPET,
    THUNDER_PANTS,
    GAS_MASK,
)
WILD_POWERS: Final = (THUNDER_PANTS, GAS_MASK)

MAX_POINTS: Final = 500

_PACKAGED: Final = decks.packaged("whoopee.games.fart.rules")
DRAWINGS: Final = tuple(row["id"] for row in _PACKAGED["cards"])
"""Each card of the box has a drawing and a sound of the same name."""


class Kind(NamedTuple):
    id: str
    name: str
    copies: int
    points: int
    power: str | None
    drawing: str
    sound: str


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    kind: str
    name: str
    colour: str | None
    power: str | None
    points: int
    rank: int
    """Its place in a sorted hand."""
    plays: tuple[str, ...]
    """The moves that play it, swaps aside: one for each colour that it can leave to follow."""
    swaps: tuple[str, ...]
    """The move that plays it and swaps with each seat; none unless it is a Barn Burner."""


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    colour: str
    swap: int | None


class Deck:
    def __init__(self, name: str, kinds: list[Kind], extras: decks.Extras) -> None:
        self.name = name
        self.extras = extras
        self.kinds = kinds
        self.cards: dict[str, Card] = {}
        self.plays: dict[str, Play] = {}
        """What each `play …` move means."""
        self.full: list[str] = []
        self.fits: dict[str, dict[str, dict[str, Card]]] = {colour: {} for colour in COLOURS}
        """By the colour to follow and the top card, the cards that fit. `legal.py` fills it in."""
        self._ranks: dict[str, int] = {}
        for colour in (*COLOURS, None):
            for kind in kinds:
                if (kind.power in WILD_POWERS) == (colour is None):
                    self._add(kind, colour)
        decks.check_size(len(self.full))
        self.by_power = {
            power: {name: card for name, card in self.cards.items() if card.power == power}
            for power in POWERS
        }

    def _add(self, kind: Kind, colour: str | None) -> None:
        name = kind.id if colour is None else f"{colour}:{kind.id}"
        plays = {f"play {name}": colour} if colour else {f"play {name} {c}": c for c in COLOURS}
        seats = MAX_PLAYERS if kind.power == BARN_BURNER else 0
        swaps = tuple(f"play {name} swap {seat}" for seat in range(seats))
        rank = len(self.cards)
        card = Card(
            name, kind.id, kind.name, colour, kind.power, kind.points, rank, tuple(plays), swaps
        )
        self.cards[name] = card
        self._ranks[name] = rank
        self.full += [name] * kind.copies
        for move, follow in plays.items():
            self.plays[move] = Play(card, follow, None)
            for seat, swap in enumerate(swaps):
                self.plays[swap] = Play(card, follow, seat)

    def sorted(self, hand: list[str]) -> list[str]:
        return sorted(hand, key=self._ranks.__getitem__)

    def points(self, hand: list[str]) -> int:
        return sum([self.cards[card].points for card in hand])

    def as_dict(self) -> dict[str, Any]:
        cards = [kind._asdict() | self.extras[kind.id] for kind in self.kinds]
        return {"name": self.name, "cards": cards}


def _read_kind(fields: Fields) -> Kind:
    kind = decks.read_id(fields)
    drawing = fields.one_of("drawing", kind, DRAWINGS)
    return Kind(
        id=kind,
        name=decks.read_name(fields),
        copies=fields.whole("copies", None, 1, decks.MAX_COPIES),
        points=fields.whole("points", None, 0, MAX_POINTS),
        power=fields.one_of("power", None, (None, *POWERS)),
        drawing=drawing,
        sound=fields.one_of("sound", drawing, DRAWINGS),
    )


BUILT_IN: Final = Deck(*decks.read_deck(_PACKAGED, _read_kind))
_BUILT_IN_VALUES: Final = BUILT_IN.as_dict()


def read_deck(values: object) -> Deck:
    if values is None or values == _BUILT_IN_VALUES:
        return BUILT_IN
    return Deck(*decks.read_deck(values, _read_kind))
