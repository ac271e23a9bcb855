"""Who a request is from: their address, their page's origin, and how they reach this server."""

import logging
import re
from typing import Final
from urllib.parse import urlsplit

from aiohttp import web

from whoopee.protocol.refusals import Refused
from whoopee.server.addresses import is_at_home, is_this_machine
from whoopee.server.hosting_computer import is_from_hosting_computer
from whoopee.server.keys import Invitation
from whoopee.server.site import SITE
from whoopee.service.host import Caller, Rationed
from whoopee.tables.codes import device_of, tidy_code

_HOST: Final = re.compile(r"(?:([\w.-]+)|\[([0-9a-f:.]+)\])(?::\d+)?", re.ASCII)

_log = logging.getLogger(__name__)


class Visitor(Caller):
    def __init__(self, request: web.Request) -> None:
        self._site = request.app[SITE]
        self._request = request
        self._headers = request.headers
        self._peer = request.remote or ""
        forwarded_for = ",".join(request.headers.getall("x-forwarded-for", ()))
        self.address = self._site.proxies.visitor(self._peer, forwarded_for)
        self.token = request.headers.get("authorization", "").removeprefix("Bearer ")
        self._device = device_of(self.token) if self.token.isascii() else None
        self._code = tidy_code(request.match_info.get("code", ""))

    def check_origin(self) -> None:
        """Refuses another site's page. A browser hides why a socket failed, so the log says it."""
        if not self._is_from_another_site():
            return
        if self._site.usage.origin_warnings.spend():
            _log.warning(
                "A page at %.100a was refused. If that is Whoopee's own address, "
                "start Whoopee with --public-url and that address.",
                self._headers["origin"],
            )
        raise Refused("wrong-origin")

    def _is_from_another_site(self) -> bool:
        """Programs that are not browsers send no origin."""
        origin = self._headers.get("origin")
        if origin is None or origin == self._site.public_url:
            return False
        try:
            return urlsplit(origin).netloc.lower() != self._headers.get("host", "?").lower()
        except ValueError:
            return True

    def came_by_proxy(self) -> bool:
        return self._peer in self._site.proxies or "x-forwarded-for" in self._headers

    def came_by_https(self) -> bool:
        """A forged claim only makes the claimant's own cookies stricter."""
        host = self._headers.get("host", "").lower()
        return (
            self._headers.get("x-forwarded-proto") in ("https", "wss")
            or self._headers.get("origin", "").startswith("https://")
            or self._site.public_url == f"https://{host}"
        )

    def base_url(self) -> str:
        """An address that other devices can reach: this visitor's own, unless it is local."""
        if self._site.public_url is not None:
            return self._site.public_url
        host = _HOST.fullmatch(self._headers.get("host", "").lower())
        if host is None or is_this_machine(host[1] or host[2]):
            return self._site.network.urls[0]
        claims_https = self._headers.get("x-forwarded-proto") in ("https", "wss")
        secure = claims_https and self._peer in self._site.proxies
        return f"{'https' if secure else 'http'}://{host[0]}"

    def other_base_urls(self) -> list[str]:
        """They are no use to a visitor from afar, and none of their business."""
        is_near = is_at_home(self.address) or is_this_machine(self.address)
        if self._site.public_url is not None or not is_near:
            return []
        urls = (url for url in self._site.network.urls if url != self.base_url())
        return [url for url in urls if not is_this_machine(urlsplit(url).hostname)]

    def key_to(self, code: str, mark: str) -> str | None:
        keys = self._site.keys
        return None if keys is None else keys.for_guest(Invitation(code, mark))

    def is_hosting_computer(self) -> bool:
        """Never once a proxy is declared, since a visitor can forge all that it passes on."""
        return self._site.public_url is None and is_from_hosting_computer(self._request)

    def identify(self, device: str) -> None:
        self._device = device

    def note_joined(self) -> None:
        if self._device and self._code:
            self._site.usage.visits.note(self.address, self._device, self._code)

    def has_some(self, what: Rationed) -> bool:
        usage = self._site.usage
        if usage.allowances[what].of(self.address).has_some():
            return True
        if what != "wrong-codes" or self._code is None:
            return False
        return usage.visits.excuse(self.address, self._device, self._code)

    def spend(self, what: Rationed) -> bool:
        return self._site.usage.allowances[what].of(self.address).spend()
