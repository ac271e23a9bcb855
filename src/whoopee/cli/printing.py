"""`whoopee print`: a game as a PDF, to print and cut out."""

import os
import secrets
from pathlib import Path
from typing import Annotated, Final

import typer

from whoopee.cli.lab_options import Rules
from whoopee.cli.language import Language
from whoopee.cli.own_deck import own_deck
from whoopee.cli.terminal import fail, say
from whoopee.games import BOXES
from whoopee.games.printouts import Order, Paper, fulfil
from whoopee.lab.plan import read_rules
from whoopee.words import ENGLISH, Fault

_PRINTABLE: Final = sorted(name for name, box in BOXES.items() if box.printing)


def print_game(
    game: Annotated[str, typer.Argument(metavar="|".join(_PRINTABLE), help="Which game to print.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")
    ],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="Its size.")] = Paper.A4,
    deck: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own deck: CSV, TOML, .xlsx or .ods.")
    ] = None,
    rules: Rules = None,
    outline: Annotated[
        bool, typer.Option("--outline", help="To colour in, with blank cards.")
    ] = False,
    language: Language = ENGLISH,
) -> None:
    """Write a game's cards, rules and score pad as a PDF, to print and cut out."""
    if game.lower() not in BOXES:
        fail(f"There is no game called {game}. Choose {' or '.join(_PRINTABLE)}.")
    game = game.lower()
    cards = None if deck is None else own_deck(deck, game)[1]
    try:
        _check_replaceable(output)
        order = Order(game, paper, cards, read_rules(game, rules or []), outline, language=language)
        _write_whole(Path(os.path.realpath(output)), fulfil(order))
    except Fault as fault:
        fail(fault)
    except OSError as error:
        fail(f"Cannot write to {output}: {error.strerror or error}.")
    say(f"Wrote {output}. Print it at 100%, on both sides, flipping on the long edge.")


def _check_replaceable(path: Path) -> None:
    """A slip of the finger should not cost anyone their deck file."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            if file.read(5) in (b"", b"%PDF-"):
                return
    fail(f"{path} is in the way: it is not a PDF. Choose another name.")


def _write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".whoopee-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
