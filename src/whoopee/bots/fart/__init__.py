"""Bots for Fart!"""

from whoopee.bots.fart.easy import Easy
from whoopee.bots.fart.medium import Medium

LEVELS = {"easy": Easy, "medium": Medium}
