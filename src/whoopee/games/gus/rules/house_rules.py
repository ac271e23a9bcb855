"""The settings that a game of Gassy Gus carries. Each names the rule that it changes."""

from dataclasses import dataclass
from typing import Any, Final

from whoopee.engine.house_rules import ON_OR_OFF, House, HouseRule, Preset

BELLIES: Final = {"touchy": (4, 14), "normal": (6, 18), "iron": (10, 30)}
"""The lowest and highest hidden limit."""
OWN_BELLY: Final = "own"
"""That of a family's own toy, which `own_lowest` and `own_highest` give."""

SHORT_HAND: Final = 3

HOUSE: Final = House(
    {
        "belly": HouseRule("normal", (*BELLIES, OWN_BELLY)),  # G5
        "hand_size": HouseRule(5, range(2, 11)),  # G1
        "sodas": HouseRule(2, range(6)),  # G1
        "best_of": HouseRule(1, (1, 3, 5)),  # G9
        "fair_start": HouseRule(False, ON_OR_OFF),  # G9
        "hide_count": HouseRule(False, ON_OR_OFF),  # G5
        "own_lowest": HouseRule(6, range(2, 31)),  # G5
        "own_highest": HouseRule(18, range(12, 31)),  # G5
    },
    {
        "rulebook": Preset({}),
        "little-ones": Preset({"hand_size": 4, "sodas": 1}, relaxed=True),
        "quick": Preset({"hand_size": 3, "sodas": 1}),
        "chaos": Preset({"belly": "touchy", "sodas": 4}),
    },
)


@dataclass(frozen=True, slots=True)
class Rules:
    belly: str
    hand_size: int
    sodas: int
    best_of: int
    fair_start: bool = False
    hide_count: bool = False
    own_lowest: int = 6
    own_highest: int = 18

    @property
    def limits(self) -> tuple[int, int]:
        if self.belly == OWN_BELLY:
            return min(self.own_lowest, self.own_highest), max(self.own_lowest, self.own_highest)
        return BELLIES[self.belly]

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    def head_start(self, players: int) -> int:
        """The pumps in him at the deal. Going first counts for most with few players and cards."""
        if not self.fair_start:
            return 0
        room = players - 1 - (self.hand_size <= SHORT_HAND)
        return max(0, self.limits[0] - max(1, room))

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in HOUSE.rules}


RULEBOOK: Final = Rules(**HOUSE.read(None))


def read_rules(values: object) -> Rules:
    return RULEBOOK if values is None else Rules(**HOUSE.read(values))
