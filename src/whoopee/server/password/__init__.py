"""The family password: who is let in, and how they sign in. docs/hosting.md has the reasons."""
