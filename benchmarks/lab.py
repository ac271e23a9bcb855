"""The simulator, as the benchmarks use it."""

from collections import deque
from pathlib import Path

from whoopee.lab import compiled, workers
from whoopee.lab.plan import checked_plan, seeds_of
from whoopee.lab.totals import Totals


def build() -> Path:
    folder = compiled.folder()
    if not folder.exists():
        compiled.build(folder)
    return folder


def play(
    pool: workers.Workers, game: str, bots: str, games: int, seed: int = 1, rules: str = ""
) -> Totals:
    """What `whoopee sim GAME --bots BOTS --games GAMES --seed SEED --rules RULES` plays."""
    plan = checked_plan(game, bots, rules, None)
    totals = deque(workers.simulate(plan, seeds_of(seed, games), pool), maxlen=1).pop()
    if totals.finished != games:
        raise RuntimeError(f"{bots}: {totals.capped} games capped; {totals.faults}")
    return totals
