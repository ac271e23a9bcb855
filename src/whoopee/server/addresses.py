"""Where other devices can reach this server."""

import ipaddress
from typing import Final
from urllib.parse import urlsplit

from whoopee.server import adapters

ANY_ADDRESS: Final = ("0.0.0.0", "::", "")
_AT_HOME: Final = tuple(
    map(
        ipaddress.ip_network,
        (
            "10.0.0.0/8",
            "172.16.0.0/12",
            "192.168.0.0/16",
            "169.254.0.0/16",
            "fc00::/7",
            "fe80::/10",
        ),
    )
)


def is_at_home(address: str) -> bool:
    """Whether it is another device on a private network."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return False
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return any(parsed in network for network in _AT_HOME)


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


def network_urls(host: str, port: int) -> list[str]:
    """The addresses for other devices, the likeliest first. With none, this machine's own."""
    found = adapters.best_first(adapters.adapters()) if host in ANY_ADDRESS else [host]
    return [url_of(address, port) for address in found] or [own_url(host, port)]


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
