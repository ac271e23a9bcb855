"""`whoopee cd`: the album of 99 farts, written to a folder."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from whoopee.cli.terminal import fail, say
from whoopee.sounds.disc import Format, album_files


def cd(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to put it. It is made if need be.")
    ],
    form: Annotated[
        Format,
        typer.Option("--format", case_sensitive=False, help="wav is ready to burn to a disc."),
    ] = Format.MP3,
) -> None:
    """Write the album of 99 farts, with tags and a playlist. No file is ever replaced."""
    wanted = {folder / name: make for name, make in album_files(form).items()}
    try:
        _make_folder(folder)
        missing = _not_yet_written(wanted)
        console = Console(stderr=True)
        for path in track(missing, "Writing", console=console, disable=not console.is_terminal):
            _write_new(path, wanted[path]())
    except OSError as error:
        fail(f"Cannot write to {error.filename or folder}: {error.strerror or error}.")
    *_, last = wanted
    use = "burn" if form is Format.WAV else "play"
    say(f"The album is in {folder}. To {use} it, open {last.name}.")


def _make_folder(folder: Path) -> None:
    for place in (folder, *folder.parents):
        if os.path.lexists(place) and not place.is_dir():
            fail(f"{place} is in the way: it is not a folder. Choose another place.")
    folder.mkdir(parents=True, exist_ok=True)


def _not_yet_written(wanted: dict[Path, Callable[[], bytes]]) -> list[Path]:
    """What an earlier run wrote can stay. Anything else with one of our names stops this one."""
    present = [path for path in wanted if os.path.lexists(path)]
    for path in present:
        content = wanted[path]()
        if not (
            path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
        ):
            fail(
                f"{path} is in the way, so nothing was written. Move it, or choose another folder."
            )
    return [path for path in wanted if path not in present]


def _write_new(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        # After a full disk or Ctrl-C, half a file would be in the way of the next try.
        path.unlink()
        raise
