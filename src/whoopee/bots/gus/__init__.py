"""Bots for Gassy Gus."""

from whoopee.bots.gus.easy import Easy
from whoopee.bots.gus.hard import Hard
from whoopee.bots.gus.medium import Medium
from whoopee.bots.gus.reasons import reason_for

__all__ = ["LEVELS", "reason_for"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard}
