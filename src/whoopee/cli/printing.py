"""`whoopee print`."""


def print_game() -> None:
    """Print and play."""
