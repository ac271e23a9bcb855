"""This computer's addresses, with the likeliest to be the home network first. Nothing is sent."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Interface, IPv4Network
from typing import Final, NamedTuple

import ifaddr
import psutil

_UNIX_INSIDE: Final = re.compile(r"docker|br-[0-9a-f]{12}|veth|virbr|vmnet|vboxnet|vnic|lx[cd]br")
_INSIDE: Final = re.compile(r"podman|^cni|flannel|incusbr|host-only|vmnet|\bwsl|default switch")
"""Networks inside this computer, which no phone can be on."""
_UNIX_ASIDE: Final = re.compile(
    r"u?tun|tap|wg|ppp|ipsec|cscotun|gpd|zt|feth|ham|bridge1\d\d|p2p-|ap\d|wwan|wwp|rmnet"
)
_ASIDE: Final = re.compile(
    r"vpn|wireguard|wintun|tunnel|nordlynx|anyconnect|cisco|tailscale|zerotier|hamachi|mullvad"
    r"|proton|warp|pangp|fortinet|juniper|zscaler|\btap-|wi-fi direct|hosted network|bluetooth"
    r"|loopback|hyper-v virtual|mobile broadband"
)
"""VPNs, hotspots and the like: a phone may be on one, but seldom is."""
_UNIX_WIRED_OR_WIFI: Final = re.compile(r"wl|en|eth")
_WIRED_OR_WIFI: Final = re.compile(r"wi-?fi|wireless|wlan|802\.11|ethernet|gbe")
_HOME_RANGES: Final = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_NARROWEST_HOME: Final = 29
"""A VPN often gives an address with no neighbours."""


class Adapter(NamedTuple):
    name: str
    """Such as `wlan0`. On Windows it is in the user's language, and may have been changed."""
    description: str
    """On Windows, its maker's name for it. Elsewhere, the same as `name`."""
    address: IPv4Interface
    connected: bool = True


def adapters() -> list[Adapter]:
    unplugged = set()
    with suppress(OSError):  # Some sandboxes give addresses, but not an adapter's state.
        unplugged = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return [
        Adapter(
            ip.nice_name,
            adapter.nice_name,
            IPv4Interface((ip.ip, ip.network_prefix)),
            ip.nice_name not in unplugged,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]


def best_first(found: Iterable[Adapter]) -> list[str]:
    """Those that another device might reach."""
    usable = sorted(filter(_may_be_reached, found), key=_unlikeliness)
    return list(dict.fromkeys(str(adapter.address.ip) for adapter in usable))


def _may_be_reached(adapter: Adapter) -> bool:
    ip = adapter.address.ip
    is_address = not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    inside = _UNIX_INSIDE.match(adapter.name) or _INSIDE.search(_names(adapter))
    return adapter.connected and is_address and not inside


def _unlikeliness(adapter: Adapter) -> tuple[int, ...]:
    address, names = adapter.address, _names(adapter)
    aside = _UNIX_ASIDE.match(adapter.name) or _ASIDE.search(names)
    plain = _UNIX_WIRED_OR_WIFI.match(adapter.name) or _WIRED_OR_WIFI.search(names)
    ranges = [address.ip in network for network in _HOME_RANGES]
    return (
        address.network.prefixlen > _NARROWEST_HOME,
        bool(aside),
        not any(ranges),
        not plain,
        # At the first address of a network, this computer is sharing it out, not joining it.
        address.ip == address.network.network_address + 1,
        [*ranges, True].index(True),
        int(address.ip),
    )


def _names(adapter: Adapter) -> str:
    return f"{adapter.name} {adapter.description}".lower()
