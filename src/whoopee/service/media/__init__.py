"""A family's own pictures and noises, at a table and in a deck's file. See docs/workshop.md."""
