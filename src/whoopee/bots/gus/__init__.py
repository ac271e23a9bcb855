"""Bots for Gassy Gus."""

from whoopee.bots.gus.easy import Easy
from whoopee.bots.gus.medium import Medium

LEVELS = {"easy": Easy, "medium": Medium}
