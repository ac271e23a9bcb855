"""`whoopee compare`: variants of the rules or the deck, on the same seeds. See docs/lab.md."""

from pathlib import Path
from typing import Annotated

import typer

from whoopee.cli import lab_options as options
from whoopee.cli.terminal import fail
from whoopee.lab.plan import STEP_CAP, seeds_of


def compare(
    game: options.Game,
    variant: Annotated[
        list[str],
        typer.Option(
            metavar="RULES",
            help="Two or more, each as --rules. One may end with deck=FILE.",
        ),
    ],
    bots: options.Bots = None,
    games: options.Games = 1000,
    seed: options.Seed = 1,
    rules: options.Rules = None,
    deck: options.Deck = None,
    json: options.File = None,
    csv: options.File = None,
    report: options.Report = None,
    step_cap: options.StepCap = STEP_CAP,
    game_seed: options.GameSeed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    compiled: options.Compiled = None,
) -> None:
    """Play variants of a game on the same seeds, and say which differences are real."""
    from whoopee.cli import sim_run  # Every other command starts sooner without these.
    from whoopee.lab import comparison, comparison_forms

    if len(variant) < 2:
        fail("Give --variant at least twice, as in --variant rulebook --variant quick.")
    parts = [each.partition("deck=") for each in variant]
    decks = [Path(file.strip()) if file else deck for _, _, file in parts]
    files = sim_run.checked_files({"json": json, "csv": csv, "report": report}, decks)
    plans = [
        sim_run.plan_for(game, bots, [*(rules or []), own], cards, step_cap)
        for (own, _, _), cards in zip(parts, decks, strict=True)
    ]
    seeds = seeds_of(seed, games) if game_seed is None else range(game_seed, game_seed + 1)
    runs = [run for plan in plans for run in (plan, comparison.skill_plan(plan))]
    pool = sim_run.pool_for(len(seeds) * len(runs), workers, scheduler, compiled)
    with sim_run.playing(runs, seeds, pool) as totals:
        played = zip(variant, plans, totals[::2], totals[1::2], strict=False)
        if variants := [comparison.Variant(*each) for each in played]:
            sim_run.write(comparison.compared(variants, seeds), comparison_forms.FORMS, files)
