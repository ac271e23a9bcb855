"""The headers on every response that keep a page to its own server and its own code."""

from typing import Final

from aiohttp import web

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self' blob:; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self'; connect-src 'self' data:; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
"""`blob:` and `data:` are for the stylesheets and drawings in bundles, and a family's own."""
_FOR_PAGES: Final = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_FOR_PARTS: Final = {
    "content-security-policy": "default-src 'none'",
    "x-content-type-options": "nosniff",
}
"""A page's parts run under the page's policy. Opened by themselves, they may do nothing."""


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    is_part = request.path.startswith("/web/") and not request.path.endswith(".html")
    response.headers.update(_FOR_PARTS if is_part else _FOR_PAGES)
    response.headers.setdefault("cache-control", "no-store")
    response.headers.pop("server", None)


def content_type(media_type: str) -> dict[str, str]:
    is_text = media_type.startswith("text/")
    return {"content-type": f"{media_type}; charset=utf-8" if is_text else media_type}
