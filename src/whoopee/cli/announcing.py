"""Telling the host, in the terminal, how other devices can reach the server."""

import sys
from typing import Final
from urllib.parse import urlsplit

from whoopee.cli.qr_code import show_qr_code
from whoopee.cli.terminal import say
from whoopee.server.addresses import is_this_machine

FIREWALL_ADVICE: Final = {
    "win32": "Make the Wi-Fi a private network, and allow Python in Windows Security's firewall.",
    "darwin": "Allow Python in System Settings, under Network, Firewall, Options.",
}


def announce(headline: str, own_url: str, url: str) -> None:
    say(f"{headline}\n\n  On this computer:  {own_url}")
    offer(url)


def offer(url: str) -> None:
    if is_this_machine(urlsplit(url).hostname):
        say("  Other devices cannot reach it.\n")
        return
    say(f"  On phones and TVs: {url}\n")
    show_qr_code(url, sys.stdout)
    say()


def advise(urls: list[str]) -> None:
    """What to try if the first of these addresses, on a home network, does not open."""
    best, *others = urls
    if is_this_machine(urlsplit(best).hostname):
        return
    for_linux = f"If there is a firewall, open the port: sudo ufw allow {urlsplit(best).port}/tcp"
    say("Can't join?")
    say("  - Use the same Wi-Fi as this computer, not a guest network. Turn off any VPN.")
    say(f"  - {FIREWALL_ADVICE.get(sys.platform, for_linux)}")
    if others:
        say(f"  - Try {' or '.join(others)}")
    say()
