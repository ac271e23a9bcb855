"""Variants of a game side by side: a few figures for each, and which differences are real."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, Final, NamedTuple

from whoopee.games.bots import levels_of, middle_level
from whoopee.lab.plan import Plan
from whoopee.lab.results import Z_95, Results, results_of, share
from whoopee.lab.totals import WHOLE_WIN, Totals

FORMAT_VERSION: Final = 1
FALSE_ALARMS: Final = 0.05
"""The chance that any difference in a table is called real when none is."""
FEWEST_GAMES: Final = 30
"""With fewer, the test of a difference does not hold, and none is called real."""


class Variant(NamedTuple):
    name: str
    plan: Plan
    totals: Totals
    skill_totals: Totals


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    games: int


def skill_plan(plan: Plan) -> Plan:
    """One sensible bot among careless ones. `hard` would show only what it was trained on."""
    careless = (levels_of(plan.game)[0],) * (len(plan.bots) - 1)
    return plan._replace(bots=(middle_level(plan.game), *careless))


def compared(variants: Sequence[Variant], seeds: range) -> Results:
    estimates = [_estimates(variant) for variant in variants]
    measures = [
        name
        for name in ("first_seat", "turns", "blasts", "skill")
        if name != "blasts" or any(each[name].high for each in estimates if name in each)
    ]
    tests = max(1, len(measures) * (len(variants) - 1))
    bar = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / tests)
    return {
        "version": FORMAT_VERSION,
        "game": variants[0].plan.game,
        "even_share": 1 / len(variants[0].plan.bots),
        "skill_bots": skill_plan(variants[0].plan).bots,
        "measures": measures,
        "variants": [
            {
                "name": variant.name,
                "figures": {
                    name: _figure(each[name], estimates[0].get(name), bar)
                    for name in measures
                    if name in each
                },
                "results": results_of(variant.plan, seeds, variant.totals),
            }
            for variant, each in zip(variants, estimates, strict=True)
        ],
    }


def _estimates(variant: Variant) -> dict[str, Estimate]:
    """A run in which no game finished gives none."""
    totals, skill, found = variant.totals, variant.skill_totals, {}
    if totals.finished:
        found["first_seat"] = _rate(totals.seat_wins[0], totals.finished)
        found |= {name: _mean(totals.counts[name]) for name in ("turns", "blasts")}
    if skill.finished:
        found["skill"] = _rate(skill.bot_wins[0], skill.finished)
    return found


def _rate(wins: int, games: int) -> Estimate:
    won = share(wins / WHOLE_WIN, games)
    return Estimate(won["rate"], won["low"], won["high"], games)


def _mean(counts: Counter[int]) -> Estimate:
    games = counts.total()
    mean = sum(value * count for value, count in counts.items()) / games
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())
    reach = Z_95 * math.sqrt(squares / max(1, games - 1) / games)
    return Estimate(mean, mean - reach, mean + reach, games)


def _figure(own: Estimate, base: Estimate | None, bar: float) -> dict[str, Any]:
    """The runs are taken as independent. Shared seeds only make that err on the side of doubt."""
    is_real = False
    if base is not None and min(own.games, base.games) >= FEWEST_GAMES:
        error = math.hypot(own.high - own.low, base.high - base.low) / (2 * Z_95)
        is_real = abs(own.value - base.value) > bar * error
    figures = {"value": own.value, "low": own.low, "high": own.high}
    return {name: round(value, 6) for name, value in figures.items()} | {"differs": is_real}
