"""How often a wrong password may be tried.

An address can be forged through a proxy that passes `X-Forwarded-For` on as it came, so each
guesser also draws on a crowd's allowance. No stranger can get into the family's crowds.
"""

import asyncio
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple

from whoopee.protocol.refusals import Refused
from whoopee.server.addresses import is_at_home
from whoopee.server.allowances import Allowances
from whoopee.server.keys import Keys
from whoopee.server.limits import Limits


class Guesser(NamedTuple):
    crowd: Literal["let in before", "at home", "anyone"]
    name: str

    @classmethod
    def of(cls, wearer: str | None, address: str, through_proxy: bool) -> "Guesser":
        if wearer is not None:
            return cls("let in before", wearer)
        at_home = not through_proxy and is_at_home(address)
        return cls("at home" if at_home else "anyone", _household(address))


class Guesses:
    def __init__(self, keys: Keys, limits: Limits) -> None:
        self._keys = keys
        self._guessers = Allowances(limits.wrong_passwords)
        self._crowds = Allowances(limits.wrong_passwords_in_all)
        self._one_at_a_time = asyncio.Lock()

    async def check(self, typed: str, guesser: Guesser) -> None:
        """Past the limit even the right password is refused, or the answer would still tell."""
        async with self._one_at_a_time:
            allowances = self._guessers.of(": ".join(guesser)), self._crowds.of(guesser.crowd)
            if not all(allowance.has_some() for allowance in allowances):
                raise Refused("too-many-passwords")
            if not await asyncio.to_thread(self._keys.is_password, typed):
                for allowance in allowances:
                    allowance.spend()
                raise Refused("wrong-password")


def _household(address: str) -> str:
    """With IPv6, one home has a whole network of addresses to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
