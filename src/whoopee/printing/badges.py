"""What tells a family's card from its twin in a fan, as in web/ui/own-card.js."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final

_HUE_STEP: Final = 137


def badges(kinds: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    """By id, for each card that has its own picture, or borrows one that another card has."""
    uses = Counter(kind["drawing"] for kind in kinds if "own_picture" not in kind)
    initials: Counter[str] = Counter()
    found: dict[str, dict[str, Any]] = {}
    for kind in kinds:
        is_twin = kind["drawing"] != kind["id"] and uses[kind["drawing"]] > 1
        if is_twin or "own_picture" in kind:
            initial = kind["name"].strip()[0].upper()
            initials[initial] += 1
            letters = initial + (str(initials[initial]) if initials[initial] > 1 else "")
            found[kind["id"]] = {"letters": letters, "hue": len(found) * _HUE_STEP % 360}
    return found
