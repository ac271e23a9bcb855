"""Live tables: who sits where, when things happen, and saving before showing."""
