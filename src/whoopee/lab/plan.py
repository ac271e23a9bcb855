"""What a simulation is to play. Each game follows from the plan and its own seed alone."""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from whoopee.engine.fields import one_of
from whoopee.games import box_of, new_game
from whoopee.games.bots import middle_level
from whoopee.lab.entrants import maker_of

MAX_GAMES: Final = 10**9
MAX_SEED: Final = 10**6
"""With `MAX_GAMES`, this keeps a game's seed exact wherever JSON numbers are doubles."""
STEP_CAP: Final = 20_000
USUAL_SEATS: Final = 4


class Plan(NamedTuple):
    game: str
    bots: tuple[str, ...]
    rules: dict[str, Any]
    deck: dict[str, Any] | None = None
    step_cap: int = STEP_CAP

    def line_up(self, seed: int) -> list[int]:
        """Which of `bots` is in each seat. They move round by one from each game to the next."""
        return [(seat - seed) % len(self.bots) for seat in range(len(self.bots))]


def seeds_of(seed: int, games: int) -> range:
    """Runs with different seeds share no game."""
    return range(seed * MAX_GAMES, seed * MAX_GAMES + games)


def usual_bots(game: str) -> str:
    box = box_of(game)
    seats = min(max(USUAL_SEATS, box.min_players), box.max_players)
    return ",".join([middle_level(game)] * seats)


def checked_plan(
    game: str, bots: str, rules: str, deck: dict[str, Any] | None, step_cap: int = STEP_CAP
) -> Plan:
    """From `bots` and `rules` as they are typed. Raises ValueError."""
    box, names = box_of(game), tuple(name.strip() for name in bots.split(","))
    if not box.min_players <= len(names) <= box.max_players:
        raise ValueError(
            f"bots: {box.title} seats {box.min_players} to {box.max_players}, not {len(names)}"
        )
    for name in names:
        maker_of(game, name)
    chosen = read_rules(game, [rules])
    new_game(game, len(names), rules=chosen, deck=deck)
    return Plan(game, names, chosen, deck, step_cap)


def read_rules(game: str, typed: Iterable[str]) -> dict[str, Any]:
    """They add up. A rule that is named beats a preset's, and the last to name it wins."""
    house = box_of(game).house
    from_presets: dict[str, Any] = {}
    named: dict[str, Any] = {}
    for part in filter(None, map(str.strip, ",".join(typed).lower().split(","))):
        key, is_rule, value = map(str.strip, part.partition("="))
        if is_rule:
            named[key.replace("-", "_")] = _typed(value)
        else:
            from_presets = house.presets[one_of("rules", key, house.presets)].rules | from_presets
    return house.read(from_presets | named)


def _typed(value: str) -> object:
    if value in ("true", "false"):
        return value == "true"
    try:
        return int(value)
    except ValueError:
        return value
