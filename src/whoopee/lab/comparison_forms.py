"""A comparison as a table, a CSV file, or a page with one chart."""

import csv
import io
from html import escape
from pathlib import Path
from string import Template
from typing import Any, Final

from whoopee.games import box_of
from whoopee.lab.exports import as_json
from whoopee.lab.results import Results
from whoopee.lab.summary import fault_lines

TITLES: Final = {
    "first_seat": "First seat wins",
    "turns": "Turns",
    "blasts": "Blasts",
    "skill": "Skill wins",
}
_RATES: Final = ("first_seat", "skill")
_WIDTH: Final = 420
_ROW: Final = 44


def _cell(measure: str, figure: dict[str, Any] | None) -> str:
    if figure is None:
        return "no game ended"
    form = ".1%" if measure in _RATES else ".1f"
    value, low, high = (format(figure[key], form) for key in ("value", "low", "high"))
    return f"{value} ({low} to {high})" + (" *" if figure["differs"] else "")


def _rows(results: Results) -> list[list[str]]:
    measures = results["measures"]
    return [["Variant", *map(TITLES.__getitem__, measures)]] + [
        [each["name"], *(_cell(name, each["figures"].get(name)) for name in measures)]
        for each in results["variants"]
    ]


def _notes(results: Results) -> list[str]:
    base, *others = results["variants"]
    best, *rest = results["skill_bots"]
    notes = [
        f"Ranges are 95% intervals. An even share is {results['even_share']:.1%}. "
        f"Skill is one {best} bot among {len(rest)} {rest[0]}.",
        f"* A real difference from {base['name']}. The rest may be chance.",
    ]
    for each in others:
        real = [TITLES[name].lower() for name, it in each["figures"].items() if it["differs"]]
        verdict = f"really differs in: {', '.join(real)}" if real else "shows no real difference"
        notes.append(f"{each['name']} {verdict}.")
    for each in results["variants"]:
        games = each["results"]["games"]
        if games["finished"] < games["asked"]:
            notes.append(f"{each['name']}: only {games['finished']:,} games finished.")
    return notes


def as_text(results: Results) -> str:
    rows, first = _rows(results), results["variants"][0]["results"]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"{box_of(results['game']).title}: {first['games']['asked']:,} games of each", ""]
    lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    faults = [line for each in results["variants"] for line in fault_lines(each["results"])]
    return "\n".join([*lines, "", *_notes(results), *faults])


def as_csv(results: Results) -> str:
    """Variants go by number, since a spreadsheet might take a name for a formula."""
    table = csv.writer(text := io.StringIO(), lineterminator="\n")
    table.writerow(["variant", "measure", "value", "low", "high", "differs"])
    for number, each in enumerate(results["variants"], 1):
        table.writerows([number, name, *it.values()] for name, it in each["figures"].items())
    return text.getvalue()


def _chart(results: Results) -> str:
    """A band for each measure, in which each variant has a bar and its interval."""
    shapes, y = [], 0
    for name in results["measures"]:
        found = [(each["name"], each["figures"].get(name)) for each in results["variants"]]
        scale = _WIDTH / (max((it["high"] for _, it in found if it), default=0) or 1)
        shapes.append(f'<text y="{y + 24}" font-weight="bold">{TITLES[name]}</text>')
        y += 30
        for variant, it in found:
            shapes.append(f'<text y="{y + 14}">{escape(variant)}: {_cell(name, it)}</text>')
            if it:
                low, high = max(0, it["low"]) * scale, it["high"] * scale
                shapes.append(
                    f'<rect y="{y + 20}" width="{it["value"] * scale:.1f}" height="18" rx="4"/>'
                    f'<path d="M{low:.1f} {y + 24}v10m0-5H{high:.1f}m0-5v10"/>'
                )
            if name in _RATES:
                shapes.append(
                    f'<path class="chance" d="M{results["even_share"] * scale:.1f} {y + 18}v22"/>'
                )
            y += _ROW
    return f'<svg viewBox="-12 0 {_WIDTH + 24} {y + 4}">{"".join(shapes)}</svg>'


def as_html(results: Results) -> str:
    table = "".join(
        "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
        for at, row in enumerate(_rows(results))
        for tag in ["td" if at else "th"]
    )
    notes = "".join(f"<p>{escape(note)}</p>" for note in _notes(results))
    first = results["variants"][0]["results"]
    page = Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    return page.substitute(
        title=escape(box_of(results["game"]).title),
        games=f"{first['games']['asked']:,} of each variant",
        rules="by variant",
        deck="by variant",
        seed=first["first_game_seed"],
        sections=f"<section><table>{table}</table>{notes}</section><section>{_chart(results)}</section>",
    )


FORMS: Final = {"text": as_text, "json": as_json, "csv": as_csv, "report": as_html}
