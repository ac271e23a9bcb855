"""`python -m whoopee` is the `whoopee` command."""

from whoopee.cli import main

if __name__ == "__main__":
    main()
