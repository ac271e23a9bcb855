"""A simulation's figures, as plain data. This is also what `--json` writes."""

import math
from collections import Counter
from typing import Any, Final

from whoopee.games import box_of
from whoopee.lab.plan import Plan
from whoopee.lab.totals import WHOLE_WIN, Totals

FORMAT_VERSION: Final = 1
Z_95: Final = 1.959964

Results = dict[str, Any]


def results_of(plan: Plan, seeds: range, totals: Totals) -> Results:
    games = totals.finished
    return {
        "version": FORMAT_VERSION,
        "game": plan.game,
        "rules": plan.rules,
        "deck": plan.deck and plan.deck["name"],
        "first_game_seed": seeds.start,
        "games": {
            "asked": len(seeds),
            "played": totals.games,
            "finished": games,
            "capped": totals.capped,
            "failed": totals.failed,
        },
        "step_cap": plan.step_cap,
        "decisions": totals.decisions,
        "bots": [
            {"name": name, **share(totals.bot_wins[at] / WHOLE_WIN, games)}
            for at, name in enumerate(plan.bots)
            if games
        ],
        "seats": [
            {"name": f"seat {at}", **share(totals.seat_wins[at] / WHOLE_WIN, games)}
            for at in range(len(plan.bots))
            if games
        ],
        "per_game": {
            name: spread(counts) for name, counts in totals.counts.items() if _tells(name, counts)
        },
        "faults": [fault._asdict() for fault in totals.faults],
    }


def changed_rules(results: Results) -> str:
    """The rules that are not the rulebook's, as `--rules` takes them."""
    rulebook = box_of(results["game"]).house.read(None)
    rules = results["rules"].items()
    return ", ".join(f"{key}={value}".lower() for key, value in rules if value != rulebook[key])


def share(wins: float, games: int) -> dict[str, float]:
    """With Wilson's 95% interval, which holds near 0 and 1 and for few games."""
    rate, pull = wins / games, Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    figures = {
        "wins": wins,
        "rate": rate,
        "low": max(0, middle - reach),
        "high": min(1, middle + reach),
    }
    return {name: round(value, 6) for name, value in figures.items()}


def spread(counts: Counter[int]) -> dict[str, Any]:
    games, pairs = counts.total(), sorted(counts.items())

    def at(fraction: float) -> int:
        seen = 0
        return next(value for value, count in pairs if (seen := seen + count) >= fraction * games)

    return {
        "mean": round(sum(value * count for value, count in pairs) / games, 6),
        "least": pairs[0][0],
        "median": at(0.5),
        "p95": at(0.95),
        "most": pairs[-1][0],
        "games_with": [list(pair) for pair in pairs],
    }


def _tells(name: str, counts: Counter[int]) -> bool:
    """Leaves out what a game does not have, such as blasts in Fart!"""
    return any(value > (name == "rounds") for value in counts)
