"""Whoopee's speed targets, measured. docs/speed.md gives the method and the figures."""
