import io

import pytest
import zxingcpp
from PIL import Image, ImageDraw
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from whoopee.cli.announcing import advise
from whoopee.cli.qr_code import show_qr_code

URL = "http://192.168.178.140:8642"
DARK, LIGHT = (20, 20, 30), (250, 245, 230)
PALETTE = [(0, 0, 0)] * 7 + [(255, 255, 255)]
INKED_HALVES = {" ": (), "▀": (0,), "▄": (1,), "█": (0, 1)}
HALF = 6


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def photograph(output, background, foreground):
    """What a terminal with these colours shows."""
    theme, picture = TerminalTheme(background, foreground, PALETTE), Image.new("RGB", (500, 500))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, 500, 500), background)
    console = Console(file=io.StringIO())
    for row, line in enumerate(Text.from_ansi(output).split(), 1):
        for column, letter in enumerate(line.plain):
            style = line.get_style_at_offset(console, column)
            ink = style.color.get_truecolor(theme) if style.color else foreground
            paper = style.bgcolor.get_truecolor(theme, False) if style.bgcolor else background
            for half in (0, 1):
                x, y = column * HALF, (2 * row + half) * HALF
                colour = ink if half in INKED_HALVES[letter] else paper
                pen.rectangle((x, y, x + HALF, y + HALF), tuple(colour))
    return picture


@pytest.mark.parametrize("colours", [(DARK, LIGHT), (LIGHT, DARK)], ids=["dark", "light"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_the_qr_code_scans_on_any_background(colours, encoding, term, monkeypatch):
    for name in ("NO_COLOR", "COLORTERM", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", term)
    terminal = Terminal(io.BytesIO(), encoding)
    show_qr_code(URL, terminal)
    picture = photograph(terminal.buffer.getvalue().decode(encoding), *colours)
    # Many cameras cannot read a code that is light on dark.
    assert [it.text for it in zxingcpp.read_barcodes(picture, try_invert=False)] == [URL]


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "private network"), ("darwin", "System Settings"), ("linux", "ufw allow 8642/tcp")],
)
def test_cant_join_names_the_firewall_and_the_other_addresses(
    platform, advice, capsys, monkeypatch
):
    monkeypatch.setattr("sys.platform", platform)
    advise([URL, "http://10.5.0.2:8642"])
    said = capsys.readouterr().out
    assert all(words in said for words in ("Can't join?", advice, "http://10.5.0.2:8642"))


def test_the_public_address_is_printed_wherever_it_listens(whoopee):
    said = whoopee.serve("--no-open", "--port", 0, "--public-url", "https://games.test/").said
    assert "On phones and TVs: https://games.test\n" in said
    assert "cannot reach" not in said
    assert "--password-file" in said
