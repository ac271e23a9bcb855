"""What a page knows of each game before it has a table."""

import msgspec

from whoopee.games import BOXES


class Shelved(msgspec.Struct):
    """The outside of a game's box."""

    id: str
    players: tuple[int, int]
    """The fewest and the most."""
    hints: bool
    deck_files: bool
    printing: bool
    deck_name: str
    card_names: dict[str, str]
    """The box's cards by id, so that a page can tell one that a family has renamed."""
    trail: dict[str, int]
    """Each challenge's place on the trail."""


def shelf() -> list[Shelved]:
    return [
        Shelved(
            id=box.name,
            players=(box.min_players, box.max_players),
            hints=box.hints is not None,
            deck_files=box.deck_files is not None,
            printing=box.printing is not None,
            deck_name=box.read_deck(None)["name"],
            card_names={card["id"]: card["name"] for card in box.read_deck(None)["cards"]},
            trail={name: challenge.step for name, challenge in box.trail.items()},
        )
        for box in BOXES.values()
    ]
