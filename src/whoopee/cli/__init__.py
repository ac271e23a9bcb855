"""The `whoopee` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from whoopee.cli.backup import backup
from whoopee.cli.cd import cd
from whoopee.cli.compare import compare
from whoopee.cli.deck import deck
from whoopee.cli.join import join
from whoopee.cli.lab_options import LabCommand
from whoopee.cli.pocket import pocket
from whoopee.cli.printing import print_game
from whoopee.cli.serve import serve
from whoopee.cli.sim import sim
from whoopee.cli.tables import tables

# The help is plain, since the boxed kind shows every flag as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(tables)
app.command()(backup)
app.command()(pocket)
app.command()(cd)
app.add_typer(deck, name="deck")
app.command("print")(print_game)
app.command(cls=LabCommand)(sim)
app.command(cls=LabCommand)(compare)
app.command()(join)


@app.callback(invoke_without_command=True)
def whoopee(
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Gassy Gus and the Fart! card game. With no command, this is `whoopee serve`."""
    if show_version:
        typer.echo(version("whoopee"))
        raise typer.Exit


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    app(arguments, prog_name="whoopee")


_OWN_OPTIONS = ("--help", "--version")
