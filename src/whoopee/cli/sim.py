"""`whoopee sim`: many games between bots, and what came of them."""

import os
import sys
from pathlib import Path
from typing import Annotated, Any, Final

import typer
from typer.core import TyperCommand

from whoopee.cli.terminal import fail
from whoopee.deck_files import read_deck_file
from whoopee.games import box_of
from whoopee.lab.plan import MAX_GAMES, MAX_SEED, STEP_CAP, checked_plan, seeds_of

MAX_WORKERS: Final = 61
"""The most that a process pool can have on Windows."""
SCREEN: Final = "-"

FileOption = Annotated[
    Path | None, typer.Option(metavar="[FILE]", help="Write the figures; with no FILE, print them.")
]


class SimCommand(TyperCommand):
    """Lets --json and --csv go without a file, which Typer cannot express."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = []
        for word, following in zip(args, [*args[1:], "--"], strict=False):
            bare = word in ("--json", "--csv") and following.startswith("--")
            filled += [word, SCREEN] if bare else [word]
        return super().parse_args(ctx, filled)


def sim(
    game: Annotated[str, typer.Argument(metavar="GAME", help="fart or gus.")],
    bots: Annotated[
        str, typer.Option(help="One for each seat: random, easy, medium, hard or module:Class.")
    ] = "medium,medium,medium,medium",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The same one repeats a run.")] = 1,
    rules: Annotated[
        str, typer.Option(help="A preset, house rules, or both: chaos,hand_size=6.")
    ] = "",
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="A deck of your own.")] = None,
    json: FileOption = None,
    csv: FileOption = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")
    ] = None,
    step_cap: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="Give a game up after this many moves.")
    ] = STEP_CAP,
    game_seed: Annotated[
        int | None,
        typer.Option(min=0, help="Play only the game that a failure was reported with."),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_WORKERS, help="Processes to use.", show_default="every core"),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Use this Dask cluster instead.")
    ] = None,
    compiled: Annotated[
        bool | None,
        typer.Option(
            "--compile/--no-compile",
            help="Run the rules compiled by mypyc.",
            show_default="when it pays and is possible",
        ),
    ] = None,
) -> None:
    """Play many games between bots, with the seats rotated, and report who wins."""
    from whoopee.cli import sim_run  # Every other command starts sooner without it.
    from whoopee.lab import workers as pools

    if scheduler is not None and (workers or compiled):
        fail("--workers and --compile are for this machine, so they do not go with --scheduler.")
    files = sim_run.checked_files({"json": json, "csv": csv, "report": report}, deck)
    sys.path.append(os.getcwd())  # noqa: PTH109 - where a user's bot is
    try:
        name = box_of(game.lower()).name
        cards = None if deck is None else read_deck_file(deck, name)[1]
        plan = checked_plan(name, bots, rules, cards, step_cap)
    except ValueError as error:
        fail(error)
    seeds = seeds_of(seed, games) if game_seed is None else range(game_seed, game_seed + 1)
    if scheduler is None:
        size = workers or min(pools.cores(), MAX_WORKERS, len(seeds))
        pool = pools.local(size, sim_run.build_for(len(seeds), compiled))
    else:
        pool = pools.cluster(scheduler)
    sim_run.run(plan, seeds, pool, files)
