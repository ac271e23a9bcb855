"""The settings that a game of Gassy Gus carries. The defaults are the rulebook's."""

from typing import Any, Final, NamedTuple

from whoopee.games.fields import Fields

BELLIES: Final = {"normal": (6, 18)}  # G5
"""The lowest and highest hidden limit."""


class Rules(NamedTuple):
    hand_size: int = 5  # G1
    sodas: int = 2  # G1
    belly: str = "normal"

    @property
    def limits(self) -> tuple[int, int]:
        return BELLIES[self.belly]

    def as_dict(self) -> dict[str, Any]:
        return self._asdict()


RULEBOOK = Rules()


def read_rules(values: object) -> Rules:
    if values is None:
        return RULEBOOK
    fields = Fields(values, "rules")
    try:
        rules = Rules(
            hand_size=fields.whole("hand_size", RULEBOOK.hand_size, 2, 10),
            sodas=fields.whole("sodas", RULEBOOK.sodas, 0, 5),
            belly=fields.one_of("belly", RULEBOOK.belly, BELLIES),
        )
        fields.refuse_others()
    except ValueError as error:
        raise ValueError(f"rules: {error}") from None
    return rules
