"""`whoopee backup`: every saved game as one file, even while they are being played."""

from pathlib import Path
from typing import Annotated

import typer

from whoopee.cli.terminal import DataOption, fail, say
from whoopee.server.data_folder import DataFolder
from whoopee.storage.backup import CannotBackUp, back_up
from whoopee.storage.sqlite import FILE_NAME
from whoopee.storage.troubles import CannotOpen


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, or an earlier backup to replace.")
    ],
    data: DataOption = None,
) -> None:
    """Copy the saved games to one file. They can be played meanwhile."""
    database = DataFolder(data).path / FILE_NAME
    try:
        back_up(database, file)
    except (CannotOpen, CannotBackUp) as error:
        fail(error)
    say(f"The saved games are copied to {file}. To put them back:")
    say(f"  1. Stop Whoopee, and move every file named {FILE_NAME}* out of {database.parent}.")
    say(f"  2. Copy the backup into that folder, as {FILE_NAME}.")
