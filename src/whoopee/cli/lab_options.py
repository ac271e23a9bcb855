"""The options that `whoopee sim` and `whoopee compare` share."""

from pathlib import Path
from typing import Annotated, Any, Final

import typer
from typer.core import TyperCommand

from whoopee.cli.terminal import SCREEN
from whoopee.games import BOXES
from whoopee.lab.entrants import RANDOM
from whoopee.lab.plan import MAX_GAMES, MAX_SEED, USUAL_SEATS

MAX_WORKERS: Final = 61
"""The most that a process pool can have on Windows."""

_LEVELS: Final = dict.fromkeys([RANDOM, *(level for box in BOXES.values() for level in box.bots)])

Game = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(sorted(BOXES))}.")]
Bots = Annotated[
    str | None,
    typer.Option(
        help=f"One for each seat: {', '.join(_LEVELS)} or module:Class.",
        show_default=f"{USUAL_SEATS} of the middle level",
    ),
]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")]
Seed = Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The same one repeats a run.")]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        metavar="RULES", help="A preset, house rules, or both: chaos,hand_size=6. They add up."
    ),
]
Deck = Annotated[Path | None, typer.Option(metavar="FILE", help="A deck of your own.")]
File = Annotated[
    Path | None, typer.Option(metavar="[FILE]", help="Write the figures; with no FILE, print them.")
]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")]
StepCap = Annotated[
    int, typer.Option(min=1, max=MAX_GAMES, help="Give a game up after this many moves.")
]
GameSeed = Annotated[
    int | None, typer.Option(min=0, help="Play only the game that a failure was reported with.")
]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_WORKERS, help="Processes to use.", show_default="every core"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use this Dask cluster instead.")
]
Compiled = Annotated[
    bool | None,
    typer.Option(
        "--compile/--no-compile",
        help="Run the rules compiled by mypyc.",
        show_default="when it pays and is possible",
    ),
]


class LabCommand(TyperCommand):
    """Lets --json and --csv go without a file, which Typer cannot express."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = []
        for word, following in zip(args, [*args[1:], "--"], strict=False):
            bare = word in ("--json", "--csv") and following.startswith("--")
            filled += [word, SCREEN] if bare else [word]
        return super().parse_args(ctx, filled)
