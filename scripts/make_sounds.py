"""Remake the MP3s and the album's index that ship in the package."""

from pathlib import Path
from typing import Annotated

import typer

from whoopee.sounds.pressing import press

SHIPPED = Path(__file__).resolve().parents[1] / "src" / "whoopee" / "web" / "sounds"


def main(folder: Annotated[Path, typer.Argument(file_okay=False)] = SHIPPED) -> None:
    """Write the album and the table's sounds to FOLDER."""
    press(folder)
    sizes = [path.stat().st_size for path in folder.glob("*.mp3")]
    print(f"{len(sizes)} sounds, {sum(sizes) / 1e6:.2f} MB, in {folder}")


if __name__ == "__main__":
    typer.run(main)
