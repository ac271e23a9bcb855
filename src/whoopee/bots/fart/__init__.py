"""Bots for Fart!"""

from whoopee.bots.fart.easy import Easy
from whoopee.bots.fart.hard import Hard
from whoopee.bots.fart.medium import Medium
from whoopee.bots.fart.reasons import reason_for

__all__ = ["LEVELS", "reason_for"]

LEVELS = {"easy": Easy, "medium": Medium, "hard": Hard}
