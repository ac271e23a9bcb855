"""Many games between bots, for people who tune a deck or write a bot. See docs/lab.md."""
