"""What is played at a table and how: the host's choices, apart from who sits where."""

from collections.abc import Awaitable, Callable, Mapping
from functools import cache, partial
from typing import Final

from msgspec import UNSET

from whoopee.engine.fields import Fields, one_of
from whoopee.engine.house_rules import Preset
from whoopee.games import box_of, new_game
from whoopee.protocol import commands
from whoopee.protocol.refusals import Refused
from whoopee.storage.records import Setup
from whoopee.words import Fault, phrase

Apart = Callable[[Callable[[], object]], Awaitable[object]]
"""Does slow work where it holds up no table."""

SHORTEST_TURN_CLOCK: Final = 5
LONGEST_TURN_CLOCK: Final = 600


def read_options(game: str, values: Mapping[str, str]) -> dict[str, str]:
    """Check a game's options, and fill in the rest with their defaults."""
    fields = Fields(values, "options")
    options = {
        name: fields.one_of(name, option.choices[0], option.choices)
        for name, option in box_of(game).pace.options.items()
    }
    fields.refuse_others()
    return options


def choose_game(setup: Setup, game: str) -> None:
    box = box_of(game)
    seated, most = len(setup.seats), box.max_players
    if seated > most:
        numbers = {"most": most, "seated": seated, "count": seated - most}
        raise Refused(
            "table-full", phrase("seating.too-many-for-game", game=box.title_phrase, **numbers)
        )
    setup.game, setup.rules, setup.deck = box.name, box.house.read(None), box.read_deck(None)
    setup.options = read_options(game, {})


def choose_challenge(setup: Setup, name: str) -> list[str]:
    """Sets the table for one person's try at it, and gives the levels of the bots to add."""
    box = box_of(setup.game)
    challenge = box.trail[one_of("challenge", name, box.trail)]
    if len(setup.seats) != 1:
        raise Refused("seated-only")
    setup.challenge, setup.relaxed = name, True
    setup.rules, setup.deck = box.house.read(challenge.rules), box.read_deck(None)
    return [challenge.bot] * (len(challenge.position["hands"]) - 1)


def change(setup: Setup, command: commands.Set, in_round: bool) -> None:
    if command.game is not None and command.game != setup.game:
        in_lobby(setup)
        choose_game(setup, command.game)
    if command.preset is not None or command.rules is not None or command.deck is not UNSET:
        in_lobby(setup)
        _change_rules_and_deck(setup, command)
    if command.relaxed is not None:
        setup.relaxed = command.relaxed
    if command.pace is not None:
        setup.pace = command.pace
    if command.hints is not None:
        setup.hints = command.hints
    if command.options is not None:
        _change_options(setup, command.options, in_round)
    if command.paused is not None:
        if setup.phase != "playing":
            raise Refused("not-playing")
        setup.paused = command.paused
    if command.turn_clock is not None:
        low, high = SHORTEST_TURN_CLOCK, LONGEST_TURN_CLOCK
        if command.turn_clock and not low <= command.turn_clock <= high:
            raise Fault(phrase("table-settings.turn-clock", low=low, count=high), "turn_clock")
        setup.turn_clock = command.turn_clock


def in_lobby(setup: Setup) -> None:
    if setup.phase != "lobby":
        raise Refused("lobby-only")


async def check_playable(setup: Setup, apart: Apart) -> None:
    """Raises a Fault. A family's own deck is tried in whole games, which is slow."""
    box = box_of(setup.game)
    if setup.deck != box.read_deck(None):
        players = max(len(setup.seats), box.min_players)
        await apart(partial(new_game, setup.game, players, rules=setup.rules, deck=setup.deck))


def preset_of(setup: Setup) -> str | None:
    for name, (rules, relaxed) in _presets(setup.game).items():
        if (rules, relaxed) == (setup.rules, setup.relaxed):
            return name
    return None


@cache
def _presets(game: str) -> dict[str, Preset]:
    house = box_of(game).house
    return {name: Preset(house.read(name), it.relaxed) for name, it in house.presets.items()}


def _change_rules_and_deck(setup: Setup, command: commands.Set) -> None:
    box = box_of(setup.game)
    if command.preset is not None:
        presets = _presets(setup.game)
        setup.rules, setup.relaxed = presets[one_of("preset", command.preset, presets)]
    setup.rules = box.house.read({**setup.rules, **(command.rules or {})})
    if command.deck is not UNSET:
        setup.deck = box.read_deck(command.deck)


def _change_options(setup: Setup, values: Mapping[str, str], in_round: bool) -> None:
    options = read_options(setup.game, {**setup.options, **values})
    for name, option in box_of(setup.game).pace.options.items():
        if in_round and not option.any_time and options[name] != setup.options[name]:
            raise Refused("between-rounds")
    setup.options = options
