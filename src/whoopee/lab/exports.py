"""Results as JSON and as CSV."""

import csv
import io
import json

from whoopee.lab.results import Results


def as_json(results: Results) -> str:
    return json.dumps(results, indent=1) + "\n"


def as_csv(results: Results) -> str:
    """One figure a row. A bot's name is made of Python names, so none can be a formula."""
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(["measure", "name", "value", "low", "high"])
    rows.writerows(["games", name, count, "", ""] for name, count in results["games"].items())
    for row in results["bots"]:
        rows.writerow(["bot win rate", row["name"], row["rate"], row["low"], row["high"]])
    for row in results["seats"]:
        rows.writerow(["seat win rate", row["name"], row["rate"], row["low"], row["high"]])
    for name, spread in results["per_game"].items():
        for figure in ("mean", "least", "median", "p95", "most"):
            rows.writerow([f"{name} a game", figure, spread[figure], "", ""])
    rows.writerows(
        ["failed game seed", fault["bot"], fault["seed"], "", ""] for fault in results["faults"]
    )
    return text.getvalue()
