"""`whoopee deck`."""

import typer

deck = typer.Typer()
