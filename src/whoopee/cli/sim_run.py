"""Running a simulation at a terminal: the progress bar, Ctrl-C, and the files."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Final

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from whoopee.cli.lab_options import MAX_WORKERS
from whoopee.cli.own_deck import warn
from whoopee.cli.terminal import SCREEN, fail, say
from whoopee.games import box_of
from whoopee.games.deck_files import examine_file
from whoopee.games.long_games import length_warnings
from whoopee.lab import compiled, workers
from whoopee.lab.plan import Plan, checked_plan, usual_bots
from whoopee.lab.results import Results
from whoopee.lab.totals import Totals

WORTH_COMPILING: Final = 20_000
"""Games. Fewer are over before the compiler would be."""
INTERRUPTED: Final = 130


def checked_files(wanted: dict[str, Path | None], decks: Sequence[Path | None]) -> dict[str, Path]:
    """Refuse a bad place now, and not after an hour's work."""
    files = {form: path for form, path in wanted.items() if path is not None}
    taken = {os.path.realpath(deck): "deck" for deck in decks if deck}
    for form, path in files.items():
        if (other := taken.setdefault(os.path.realpath(path), form)) != form:
            fail(f"--{form} and --{other} cannot both use {_place(path)}.")
        if str(path) == SCREEN:
            continue
        try:
            there = os.path.lexists(path)
            path.open("a").close()
            if not there:
                path.unlink()
        except OSError as error:
            fail(f"Cannot write to {path}: {error.strerror}.")
    return files


def plan_for(
    game: str, bots: str | None, rules: list[str], deck: Path | None, step_cap: int
) -> Plan:
    sys.path.append(os.getcwd())  # noqa: PTH109 - where a user's bot is
    try:
        box, cards = box_of(game.lower()), None
        if deck is not None:
            _, cards, doubts = examine_file(deck, box.name)
            warn(doubts, deck)
        line_up = usual_bots(box.name) if bots is None else bots
        plan = checked_plan(box.name, line_up, ",".join(rules), cards, step_cap)
    except ValueError as error:
        fail(error)
    if deck is not None and cards is not None:
        warn(length_warnings(box.name, cards, len(plan.bots), plan.rules), deck)
    return plan


def pool_for(
    games: int, size: int | None, scheduler: str | None, compiling: bool | None
) -> AbstractContextManager[workers.Workers]:
    if scheduler is None:
        size = size or min(workers.cores(), MAX_WORKERS, games)
        return workers.local(size, build_for(games, compiling))
    if size or compiling:
        fail("--workers and --compile are for this machine, so they do not go with --scheduler.")
    return workers.cluster(scheduler)


def build_for(games: int, wanted: bool | None) -> Path | None:
    """The compiled build to use, if any. Unless it was asked for, doing without is no error."""
    if wanted is False:
        return None
    folder = compiled.folder()
    if folder.exists():
        return folder
    if not wanted and (games < WORTH_COMPILING or not compiled.has_mypyc()):
        return None
    typer.echo("Compiling the rules. This happens once, and takes about a minute.", err=True)
    try:
        compiled.build(folder)
    except compiled.CannotCompile as error:
        if wanted:
            fail(f"Cannot compile: {error}")
        typer.echo(f"Going on in plain Python. Cannot compile: {error}", err=True)
        return None
    return folder


@contextmanager
def playing(
    plans: Sequence[Plan], seeds: range, pool: AbstractContextManager[workers.Workers]
) -> Iterator[list[Totals]]:
    """Gives each plan's totals, as far as it got, to be reported. Then it says what went wrong."""
    done: dict[int, Totals] = {}
    trouble, interrupted, asked = "", False, len(seeds) * len(plans)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with pool as crew, bar:
            task = bar.add_task("Playing", total=asked)
            for at, plan in enumerate(plans):
                for done[at] in workers.simulate(plan, seeds, crew):
                    bar.update(task, completed=at * len(seeds) + done[at].games)
    except KeyboardInterrupt:
        interrupted = True
    except BrokenExecutor:
        trouble = "A worker process died. A bot may have crashed it, or used up the memory."
    except ValueError as error:
        trouble = str(error)
    yield list(done.values())
    games = sum(totals.games for totals in done.values())
    if trouble:
        fail(trouble)
    if interrupted:
        typer.echo(f"Stopped after {games:,} of {asked:,} games.", err=True)
        raise typer.Exit(INTERRUPTED)
    if failed := sum(totals.failed for totals in done.values()):
        fail(f"A bot failed in {failed:,} of {games:,} games.")


def write(
    results: Results, forms: Mapping[str, Callable[[Results], str]], files: dict[str, Path]
) -> None:
    printed = [form for form, path in files.items() if str(path) == SCREEN]
    say(forms[printed[0] if printed else "text"](results).rstrip("\n"))
    faults = []
    for form in files.keys() - printed:
        try:
            files[form].write_text(forms[form](results), "utf-8", errors="backslashreplace")
        except OSError as error:
            faults.append(f"Cannot write to {files[form]}: {error.strerror}.")
    if faults:
        fail(" ".join(faults))


def _place(path: Path) -> str:
    return "the screen" if str(path) == SCREEN else str(path)
