"""Challenges: short games from set positions, each of which teaches one card or idea."""

import tomllib
from importlib.resources import files
from typing import Any, NamedTuple


class Challenge(NamedTuple):
    step: int
    """Its place on the trail, which winds through all the games."""
    rules: dict[str, Any]
    position: dict[str, Any]
    """The person has the first seat, and wins the challenge by winning the game."""
    bot: str
    solution: list[str]
    """The person's choices. A test plays them."""


def read_trail(package: str) -> dict[str, Challenge]:
    """From the `trail.toml` in a game's folder."""
    trail = tomllib.loads(files(package).joinpath("trail.toml").read_text(encoding="utf-8"))
    return {
        name: Challenge(
            each["step"],
            trail["rules"],
            trail["position"] | each["position"],
            trail["bot"],
            each["solution"],
        )
        for name, each in trail["challenges"].items()
    }
