"""The site's one page, which is the server's with its addresses made relative."""

from html import escape
from typing import Final
from urllib.parse import urlsplit

from whoopee.pocket.building.programs import CannotBuild

POLICY: Final = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' blob:; "
    "img-src 'self' data: blob:; font-src 'self'; media-src 'self'; connect-src 'self' data:; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'"
)
"""The server's, with WebAssembly, and without `frame-ancestors`, which only a header can set."""
_CHARSET: Final = '<meta charset="utf-8" />'


def check_server(address: str) -> None:
    """It will be a link on a public page."""
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not address.isprintable() or {" ", "\\"} & {*address}:
        raise CannotBuild(
            "--server must be an address that starts with http:// or https://, such as "
            f"https://games.example.org, and {address!r} is not."
        )
    if "@" in parts.netloc:
        raise CannotBuild("--server must have no name or password in it: anyone could read them.")


def pocket_page(servers_page: bytes, server: str | None) -> bytes:
    head = (
        _CHARSET,
        f'<meta http-equiv="content-security-policy" content="{POLICY}" />',
        '<meta name="referrer" content="same-origin" />',
    )
    page = servers_page.decode().replace('"/web/', '"web/')
    page = page.replace(_CHARSET, "\n    ".join(head), 1)
    marks = f'<html data-edition="pocket" data-server="{escape(server or "")}" '
    return page.replace("<html ", marks, 1).encode()
