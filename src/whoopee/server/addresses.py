"""Where other devices can reach this server."""

import ipaddress
from typing import Final
from urllib.parse import urlsplit

import ifaddr

ANY_ADDRESS: Final = ("0.0.0.0", "::", "")
_VIRTUAL_ADAPTERS: Final = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v"),
    *("tun", "utun", "tap", "wg", "tailscale", "zt", "bridge"),
)


def home_address() -> str | None:
    """This machine's likeliest address on the home network, found without sending anything."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not address.is_loopback and not address.is_link_local:
                    usual = ip.ip.startswith("192.168.")
                    ranked.append((virtual, not address.is_private, not usual, ip.ip))
    return min(ranked)[-1] if ranked else None


def is_this_machine(host: str | None) -> bool:
    """Whether a host name means a different machine to each device that uses it."""
    if host is None or host in ANY_ADDRESS or f".{host}".endswith(".localhost"):
        return True
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(host: str, port: int) -> str:
    """The address for a browser on the server's machine."""
    return url_of("localhost" if host in ANY_ADDRESS else host, port)


def network_url(host: str, port: int) -> str:
    """The address for other devices, if there is one; else this machine's own."""
    address = home_address() if host in ANY_ADDRESS else host
    return url_of(address, port) if address else own_url(host, port)


def check_public_url(url: str) -> str:
    """The origin that a browser will send for this address."""
    try:
        parts = urlsplit(url.strip())
        port = parts.port
    except ValueError as error:
        raise ValueError(f"{url!r} is not a web address: {error}") from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{url!r} must start with https:// or http:// and name a host")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError(f"{url!r} must be a host alone, such as https://games.example.org")
    host = parts.hostname.encode("idna").decode()
    host = f"[{host}]" if ":" in host else host
    usual_port = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if usual_port else f":{port}")
