"""The `whoopee` command's first moments. `python -m whoopee` is that command too."""

import signal


def main() -> None:
    """While the libraries load, Ctrl-C ends the process at once.

    As an exception it would print a traceback, and some libraries turn it into another error.
    """
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:  # In a background job, it is ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from whoopee import cli

    signal.signal(signal.SIGINT, usual)
    cli.main()


if __name__ == "__main__":
    main()
