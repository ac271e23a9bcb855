"""Remake the MP3s and the album's index that ship in the package."""

from pathlib import Path
from typing import Annotated

import numpy as np
import soundfile
import typer

from whoopee.sounds.album import tracks
from whoopee.sounds.measures import Measures, measure
from whoopee.sounds.pressing import press
from whoopee.sounds.recipes import RECIPES

SHIPPED = Path(__file__).resolve().parents[1] / "src" / "whoopee" / "web" / "sounds"
ROW = "| {} | {:.1f} | {:.0f} | {:z.1f} | {:.0f} | {:.2f} | {:.0f} | {:z.0f} | {:z.0f} |"


def print_measures(folder: Path) -> None:
    """Print each kind's medians, as the table in docs/sounds.md."""
    print("| Kind |", " | ".join(name.title() for name in Measures._fields), "|")
    print("|---|" + "--:|" * len(Measures._fields))
    for kind in RECIPES:
        takes = [soundfile.read(folder / t.filename)[0] for t in tracks() if t.kind == kind]
        print(ROW.format(kind, *np.median([measure(take) for take in takes], axis=0)))


def main(folder: Annotated[Path, typer.Argument(file_okay=False)] = SHIPPED) -> None:
    """Write the album and the table's sounds to FOLDER, and measure them."""
    press(folder)
    print_measures(folder)
    sizes = [path.stat().st_size for path in folder.glob("*.mp3")]
    print(f"\n{len(sizes)} sounds, {sum(sizes) / 1e6:.2f} MB, in {folder}")


if __name__ == "__main__":
    typer.run(main)
