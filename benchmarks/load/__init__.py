"""Servers on loopback, and the players that keep them busy."""
