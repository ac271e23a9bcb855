"""`whoopee deck`: print the box's deck to start from, and check a family's own."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from whoopee.cli.language import Language
from whoopee.cli.own_deck import own_deck
from whoopee.cli.terminal import fail, say
from whoopee.games import BOXES, deck_files
from whoopee.words import ENGLISH, Fault

deck = typer.Typer(help="Make a deck of your own.", no_args_is_help=True)

_GAMES_HELP = " or ".join(sorted(box.name for box in BOXES.values() if box.deck_files)) + "."


class FileFormat(StrEnum):
    TOML = "toml"
    CSV = "csv"


@deck.command()
def show(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_GAMES_HELP)],
    file_format: Annotated[
        FileFormat,
        typer.Option("--format", case_sensitive=False, help="csv is for a spreadsheet."),
    ] = FileFormat.TOML,
    language: Language = ENGLISH,
) -> None:
    """Print the box's deck, as a file to start from."""
    try:
        text = deck_files.box_deck_file(game.lower(), file_format.value, language)
    except Fault as error:
        fail(error)
    if language == ENGLISH:
        say(text.rstrip("\n"))
    else:
        typer.echo(text.encode(), nl=False)  # It is a file, so in UTF-8 whatever the terminal is.


@deck.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A deck: CSV, TOML, .xlsx or .ods.")],
) -> None:
    """List a deck file's cards and how many can play, or say what is wrong with it."""
    game, cards = own_deck(file)
    say(deck_files.summary(game, cards))
    faults = dict(deck_files.faults_by_players(game, cards))
    served = [players for players, fault in faults.items() if fault is None]
    if not served:
        fail(f"{file}: it cannot be played by the rulebook: {faults[min(faults)]}.")
    say(f"By the rulebook, it serves {_in_words(served)} players.")
    if unserved := [players for players in faults if players not in served]:
        say(f"Not {_in_words(unserved)}: {faults[unserved[0]]}.")


def _in_words(numbers: list[int]) -> str:
    first, last = numbers[0], numbers[-1]
    if len(numbers) > 2 and last - first == len(numbers) - 1:
        return f"{first} to {last}"
    return " or ".join(map(str, numbers))
