"""What every route shares: the service, the server's addresses, and each address's usage."""

import os
from typing import Final

from aiohttp import web

from whoopee.server.apart import FileReader
from whoopee.server.keys import Keys
from whoopee.server.limits import Limits, Usage
from whoopee.server.network import Network
from whoopee.server.press import press
from whoopee.server.proxies import Proxies
from whoopee.service.service import Service
from whoopee.tables.hall import Hall


class Site:
    def __init__(
        self,
        hall: Hall,
        limits: Limits,
        network: Network,
        public_url: str | None = None,
        keys: Keys | None = None,
    ) -> None:
        """`keys` are those of the family password, if there is one."""
        self.hall = hall
        self.apart = FileReader()
        self.service = Service(hall, self.apart, press, limits.connection)
        self.usage = Usage(limits)
        self.network = network
        self.keys = keys
        self.public_url = public_url
        self.proxies = Proxies(os.environ.get("FORWARDED_ALLOW_IPS"))


SITE: Final = web.AppKey("site", Site)
