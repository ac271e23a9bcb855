"""The `--language` of what a command makes for a family. The command itself speaks English."""

from typing import Annotated

import typer

from whoopee.words import language_for, languages


def _ours(tag: str) -> str:
    if language := language_for(tag):
        return language
    raise typer.BadParameter(f"there is no {tag}. Choose from {', '.join(languages())}.")


Language = Annotated[
    str, typer.Option(metavar="TAG", callback=_ours, help=f"One of {', '.join(languages())}.")
]
