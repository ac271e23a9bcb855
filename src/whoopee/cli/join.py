"""`whoopee join`: a user's bot at a live table. docs/lab.md describes it."""

import os
import sys
from typing import Annotated

import typer

from whoopee.cli.terminal import fail


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's link, from its lobby.")],
    bot: Annotated[str, typer.Option(metavar="module:Class", help="Your bot, or a level of ours.")],
    name: Annotated[
        str | None, typer.Option(help="What the table calls it.", show_default="its class's name")
    ] = None,
) -> None:
    """Seat your own bot at a live table, and play until Ctrl-C."""
    import asyncio  # Every other command starts sooner without these.

    from whoopee.cli.guest_bot import CannotPlay, GuestBot

    sys.path.append(os.getcwd())  # noqa: PTH109 - where a user's bot is
    try:
        asyncio.run(GuestBot(link, bot, name or bot.rpartition(":")[2][:16]).play())
    except CannotPlay as trouble:
        fail(trouble)
