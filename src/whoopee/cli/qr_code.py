"""A QR code for the terminal. It sets both its colours, so it scans on light and dark alike."""

from typing import Final, TextIO

import segno
from rich.console import Console
from rich.text import Text

BORDER: Final = 2
_BLACK_ON_WHITE: Final = "#000000 on #ffffff"
"""Not the named colours, which a terminal's theme may change."""
_HALVES: Final = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def show_qr_code(url: str, terminal: TextIO) -> None:
    rows = [tuple(row) for row in segno.make_qr(url).matrix_iter(border=BORDER)]
    console = Console(file=terminal, soft_wrap=True)
    if console.encoding.startswith("utf"):
        rows.append(rows[0])  # Each line holds two rows, and there is an odd number.
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            line = "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
            console.print("  ", Text(line, _BLACK_ON_WHITE), sep="")
    elif console.color_system and not console.no_color:
        for row in rows:
            squares = (("  ", "on #000000" if dark else "on #ffffff") for dark in row)
            console.print(Text.assemble("  ", *squares))
