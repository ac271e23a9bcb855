"""How often each bot wins, with the seats rotated, and how long `hard` thinks."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from benchmarks import lab
from benchmarks.figures import Figure, Options
from benchmarks.thinking import slowest_move_ms
from whoopee.games.bots import warm_up
from whoopee.lab import workers
from whoopee.lab.results import share
from whoopee.lab.totals import WHOLE_WIN

GAMES: Final = {"fart": 4_000, "gus": 20_000}
MOST_MS: Final = 200
TIMED_GAMES: Final = 20
PRESETS: Final = ("little-ones", "quick", "chaos")


class Match(NamedTuple):
    game: str
    bot: str
    against: str
    opponents: int
    target: float | None = None
    """Without one, the whole of the 95% interval must be above an even share."""
    rules: str = ""


MATCHES: Final = (
    Match("fart", "hard", "medium", 3, 38),
    *(Match(game, "hard", "medium", 3, 30, preset) for game in GAMES for preset in PRESETS),
    *(
        Match("fart", "hard", f"benchmarks.styles:{it}", 3)
        for it in ("Attacker", "Saver", "Blocker")
    ),
    Match("fart", "hard", "medium", 1),
    Match("fart", "medium", "easy", 3),
    Match("fart", "medium", "easy", 1),
    Match("gus", "hard", "random", 3, 45),
    Match("gus", "hard", "benchmarks.styles:OnceATurn", 3, 45),
    Match("gus", "hard", "benchmarks.styles:Cautious", 3),
    Match("gus", "hard", "benchmarks.styles:Bold", 3, 33),
    Match("gus", "hard", "medium", 3),
    Match("gus", "hard", "medium", 1),
    Match("gus", "medium", "easy", 3),
    Match("gus", "medium", "easy", 1),
)


def wins(pool: workers.Workers, match: Match) -> Figure:
    games = GAMES[match.game]
    bots = match.bot + f",{match.against}" * match.opponents
    totals = lab.play(pool, match.game, bots, games, rules=match.rules)
    won = share(totals.bot_wins[0] / WHOLE_WIN, games)
    reach = 50 * (won["high"] - won["low"])
    name = f"{match.game}: {match.bot} against {match.opponents} {match.against.split(':')[-1]}"
    figure = Figure(f"{name} {match.rules} (±{reach:.1f})", 100 * won["rate"], "%")
    return figure.at_least(match.target or round(100 / (match.opponents + 1) + reach, 1))


def slowest_move(name: str) -> Figure:
    """In plain Python, as on the server."""
    slowest = slowest_move_ms(name, TIMED_GAMES)
    return Figure(f"{name}: hard's slowest move", slowest, "ms").at_most(MOST_MS)


def measure(options: Options) -> Iterator[Figure]:
    warm_up()
    yield from map(slowest_move, GAMES)
    with workers.local(workers.cores(), lab.build()) as pool:
        for match in MATCHES:
            yield wins(pool, match)
