"""The sign-in page. A stranger can fetch no file, so it carries all that it needs."""

import base64
import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import Final

from aiohttp import web

from whoopee.server.headers import content_type
from whoopee.service.client_files import WEB
from whoopee.service.joining.page_words import with_words
from whoopee.words.typefaces import MAIN

_HERE: Final = Path(__file__).parent
_POLICY: Final = web.ResponseKey("policy", str)
_PICTURES: Final = {
    "logo": "logo",
    "cushion": "cushion",
    "lock": "icons/lock",
    "unlock": "icons/unlock",
    "globe": "icons/globe",
    "eye": "icons/eye",
    "back": "icons/back",
    "oops": "reactions/oops",
}


def response(request: web.Request, status: int, table: str | None) -> web.Response:
    """`table` is the code of one that this device may go back to."""
    zipped = "gzip" in request.headers.get("accept-encoding", "")
    headers = content_type("text/html") | ({"content-encoding": "gzip"} if zipped else {})
    page = web.Response(body=_body(table, zipped), status=status, headers=headers)
    page[_POLICY] = _policy()
    return page


async def add_policy(request: web.Request, response: web.StreamResponse) -> None:
    if _POLICY in response:
        response.headers["content-security-policy"] = response[_POLICY]


@lru_cache(maxsize=32)
def _body(table: str | None, zipped: bool) -> bytes:
    pictures = {
        gap: _data_url(WEB / f"art/{name}.svg", "image/svg+xml") for gap, name in _PICTURES.items()
    }
    page = Template(with_words(_text("page.html"), {})).substitute(
        pictures,
        table=table or "",
        style=f"<style>{_style()}</style>",
        script=f"<script>{_script()}</script>",
    )
    return gzip.compress(page.encode(), mtime=0) if zipped else page.encode()


@cache
def _policy() -> str:
    return (
        f"default-src 'none'; script-src {_source(_script())}; "
        f"style-src {_source(_style())}; img-src data:; font-src data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


def _script() -> str:
    return (WEB / "first-words.js").read_text(encoding="utf-8") + _text("page.js")


def _style() -> str:
    return _text("page.css").replace("font.ttf", _data_url(MAIN.file, "font/ttf"))


def _text(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def _data_url(path: Path, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _source(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
