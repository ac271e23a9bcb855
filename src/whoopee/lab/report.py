"""Results as one HTML page with plots, which needs nothing else to open."""

import math
from collections import Counter
from html import escape
from pathlib import Path
from string import Template
from typing import Any, Final

from whoopee.games import box_of
from whoopee.lab.results import Results, changed_rules

WIDTH: Final = 420
ROW: Final = 46
HEIGHT: Final = 130
MOST_BARS: Final = 30


def as_html(results: Results) -> str:
    box = box_of(results["game"])
    games = ", ".join(f"{count:,} {name}" for name, count in results["games"].items() if count)
    sections = [
        *(
            _wins(title, results[key])
            for title, key in (("Wins", "bots"), ("Wins by seat", "seats"))
            if results[key]
        ),
        *(_histogram(name, spread) for name, spread in results["per_game"].items()),
        *map(_fault, results["faults"]),
    ]
    return Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8")).substitute(
        title=escape(box.title),
        games=games,
        rules=escape(changed_rules(results) or "the rulebook's"),
        deck=escape(results["deck"] or "the box's"),
        seed=results["first_game_seed"],
        sections="\n".join(sections),
    )


def _section(title: str, note: str, height: int, shapes: list[str]) -> str:
    plot = f'<svg viewBox="-12 0 {WIDTH + 24} {height}">{"".join(shapes)}</svg>'
    return f"<section><h2>{title}</h2><p>{note}</p>{plot}</section>"


def _wins(title: str, rows: list[dict[str, Any]]) -> str:
    scale = WIDTH / max(row["high"] for row in rows)
    shapes = []
    for at, row in enumerate(rows):
        y = at * ROW + 16
        low, high = row["low"] * scale, row["high"] * scale
        shapes.append(
            f'<text y="{y}">{escape(row["name"])}: {row["rate"]:.1%} '
            f"({row['low']:.1%} to {row['high']:.1%})</text>"
            f'<rect y="{y + 6}" width="{row["rate"] * scale:.1f}" height="18" rx="4"/>'
            f'<path d="M{low:.1f} {y + 10}v10m0-5H{high:.1f}m0-5v10"/>'
            f'<path class="chance" d="M{scale / len(rows):.1f} {y + 4}v22"/>'
        )
    height = len(rows) * ROW + 4
    return _section(title, "With 95% intervals. The red line is an even share.", height, shapes)


def _histogram(name: str, spread: dict[str, Any]) -> str:
    least = spread["least"]
    step = math.ceil((spread["most"] - least + 1) / MOST_BARS)
    bars: Counter[int] = Counter()
    for value, games in spread["games_with"]:
        bars[(value - least) // step] += games
    count, tallest = max(bars) + 1, max(bars.values())
    width = WIDTH / count
    shapes = []
    for at, games in sorted(bars.items()):
        height, low = HEIGHT * games / tallest, least + at * step
        span = f"{low}" if step == 1 else f"{low} to {low + step - 1}"
        shapes.append(
            f'<rect x="{at * width:.1f}" y="{HEIGHT + 2 - height:.1f}" width="{width:.1f}" '
            f'height="{height:.1f}"><title>{span}: {games:,} games</title></rect>'
        )
    for at in range(0, count, math.ceil(count / 8)):
        shapes.append(
            f'<text class="tick" x="{(at + 0.5) * width:.1f}" y="{HEIGHT + 20}">'
            f"{least + at * step}</text>"
        )
    note = (
        f"Mean {spread['mean']:.1f}, median {spread['median']}; 95% have {spread['p95']} or fewer."
    )
    return _section(f"{name.capitalize()} in a game", note, HEIGHT + 26, shapes)


def _fault(fault: dict[str, Any]) -> str:
    title = f"{escape(fault['bot'])} failed in game seed {fault['seed']}"
    said = escape(fault["traceback"] + fault["error"])
    return f"<section><h2>{title}</h2><pre>{said}</pre></section>"
