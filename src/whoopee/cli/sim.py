"""`whoopee sim`: many games between bots. docs/lab.md describes it."""

from whoopee.cli import lab_options as options
from whoopee.lab.plan import STEP_CAP, seeds_of


def sim(
    game: options.Game,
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
    """Play many games between bots, with the seats rotated, and report who wins."""
    from whoopee.cli import sim_run  # Every other command starts sooner without these.
    from whoopee.lab import exports, results, summary
    from whoopee.lab.report import as_html

    files = sim_run.checked_files({"json": json, "csv": csv, "report": report}, [deck])
    plan = sim_run.plan_for(game, bots, rules or [], deck, step_cap)
    seeds = seeds_of(seed, games) if game_seed is None else range(game_seed, game_seed + 1)
    pool = sim_run.pool_for(len(seeds), workers, scheduler, compiled)
    forms = {
        "text": summary.as_text,
        "json": exports.as_json,
        "csv": exports.as_csv,
        "report": as_html,
    }
    with sim_run.playing([plan], seeds, pool) as totals:
        if totals:
            sim_run.write(results.results_of(plan, seeds, totals[0]), forms, files)
