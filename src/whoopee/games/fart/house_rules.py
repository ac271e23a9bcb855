"""The settings that a game of Fart! carries. The defaults are the rulebook's."""

from typing import Any, NamedTuple

from whoopee.games.fields import Fields


class Rules(NamedTuple):
    target: int = 200  # F25
    hand_size: int = 5  # F1

    def as_dict(self) -> dict[str, Any]:
        return self._asdict()


RULEBOOK = Rules()


def read_rules(values: object) -> Rules:
    if values is None:
        return RULEBOOK
    fields = Fields(values, "rules")
    try:
        rules = Rules(
            target=fields.whole("target", RULEBOOK.target, 1, 1000),
            hand_size=fields.whole("hand_size", RULEBOOK.hand_size, 2, 10),
        )
        fields.refuse_others()
    except ValueError as error:
        raise ValueError(f"rules: {error}") from None
    return rules
