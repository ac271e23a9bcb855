"""Results as plain text, for a terminal."""

from typing import Any

from whoopee.games import box_of
from whoopee.lab.results import Results, changed_rules


def as_text(results: Results) -> str:
    games = results["games"]
    lines = [
        f"{box_of(results['game']).title} with {changed_rules(results) or 'no house rules'} "
        f"and {results['deck'] or 'the deck in the box'}",
        f"{games['played']:,} games: {games['finished']:,} finished, {games['capped']:,} capped "
        f"at {results['step_cap']:,} moves, {games['failed']:,} failed",
    ]
    if games["finished"]:
        width = max(len(name) for name in ["Wins by seat", *(r["name"] for r in results["bots"])])
        for title, key in (("Wins", "bots"), ("Wins by seat", "seats")):
            lines += ["", f"{title:<{width}}    rate  95% interval"]
            lines += [_wins(row, width) for row in results[key]]
        lines += ["", f"{'In a game':<{width}}    mean  median   least    most"]
        lines += [
            f"{name:<{width}}{it['mean']:8.1f}{it['median']:8}{it['least']:8}{it['most']:8}"
            for name, it in results["per_game"].items()
        ]
    return "\n".join([*lines, *fault_lines(results)])


def fault_lines(results: Results) -> list[str]:
    lines = []
    for at, fault in enumerate(results["faults"]):
        lines += ["", f"{fault['bot']} failed in seat {fault['seat']}: {fault['error']}"]
        lines += fault["traceback"].splitlines() if at == 0 else []
        lines.append(f"To play that game again, add --game-seed {fault['seed']}")
    return lines


def _wins(row: dict[str, Any], width: int) -> str:
    return f"{row['name']:<{width}}{row['rate']:8.1%}  {row['low']:.1%} to {row['high']:.1%}"
