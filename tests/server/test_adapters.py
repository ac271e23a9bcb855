import asyncio
from ipaddress import IPv4Interface
from types import SimpleNamespace

import ifaddr
import pytest

from tests.server.test_visitors import new_client
from whoopee.server import adapters
from whoopee.server.adapters import Adapter, best_first
from whoopee.server.addresses import network_urls
from whoopee.server.limits import Limits
from whoopee.server.site import SITE


def unix(name, address, connected=True):
    return windows(name, name, address, connected)


def windows(name, description, address, connected=True):
    return Adapter(name, description, IPv4Interface(address), connected)


HOMES = [
    windows("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23/24"),
    windows("WLAN", "Qualcomm Atheros QCA9377 Wireless Network Adapter", "192.168.178.40/24"),
    windows("Ethernet", "Realtek PCIe GbE Family Controller", "172.20.10.2/28"),
    windows("イーサネット", "Intel(R) Ethernet Connection I219-V", "10.200.0.9/16"),
    unix("en0", "10.0.1.5/24"),
    unix("wlan0", "172.20.10.3/28"),
    unix("wlp3s0", "192.168.200.4/24"),
    unix("enp0s31f6", "10.200.3.4/16"),
    unix("br0", "10.9.9.9/24"),
]
LONG_SHOTS = [
    windows("home", "WireGuard Tunnel", "192.168.2.2/24"),
    windows("NordLynx", "NordLynx Tunnel", "10.5.0.2/16"),
    windows(
        "Ethernet 2",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
        "192.168.0.7/24",
    ),
    windows("LAN-Verbindung* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24"),
    windows("Ethernet 3", "TAP-Windows Adapter V9", "10.8.0.6/24"),
    windows("Ethernet 4", "PANGP Virtual Ethernet Adapter Secure", "10.1.2.3/32"),
    windows("Tailscale", "Tailscale Tunnel", "100.101.102.103/32"),
    windows("Hamachi", "LogMeIn Hamachi Virtual Ethernet Adapter", "25.1.2.3/8"),
    windows("Work", "Work", "192.168.0.200/32"),
    unix("utun4", "192.168.3.2/24"),
    unix("ipsec0", "10.6.0.2/24"),
    unix("bridge100", "192.168.64.1/24"),
    unix("feth1234", "10.147.17.5/24"),
    unix("wg0", "192.168.2.2/24"),
    unix("nordlynx", "10.5.0.2/16"),
    unix("cscotun0", "192.168.0.7/24"),
    unix("tun0", "10.8.0.6/24"),
    unix("p2p-wlan0-0", "192.168.49.1/24"),
    unix("ztly5q3x2a", "192.168.191.8/24"),
    unix("office", "192.168.0.9/32"),
]
NO_USE = [
    windows("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.0.5/24", connected=False),
    windows("Wi-Fi 2", "Realtek RTL8188EU Wireless LAN", "169.254.3.4/16"),
    windows("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.22.16.1/20"),
    windows("vEthernet (Default Switch)", "Hyper-V Virtual Ethernet Adapter #2", "172.17.0.1/20"),
    windows("Ethernet 5", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
    windows("VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter", "192.168.5.1/24"),
    unix("eth0", "192.168.0.5/24", connected=False),
    unix("lo", "127.0.0.1/8"),
    unix("docker0", "172.17.0.1/16"),
    unix("br-3f2a9c1d7e4b", "192.168.16.1/20"),
    unix("virbr0", "192.168.122.1/24"),
    unix("lxdbr0", "10.10.0.1/24"),
    unix("vboxnet0", "192.168.56.1/24"),
]


@pytest.mark.parametrize("home", HOMES, ids=lambda it: it.name)
def test_the_home_network_comes_first_and_only_what_a_phone_might_reach_is_offered(home):
    for other in LONG_SHOTS:
        assert best_first([other, *NO_USE, home]) == [str(home.address.ip), str(other.address.ip)]


def test_a_virtual_switch_may_be_the_only_way_to_the_home_network():
    switch = windows("vEthernet (Home)", "Hyper-V Virtual Ethernet Adapter", "192.168.1.9/24")
    assert best_first([*LONG_SHOTS[1:2], *NO_USE, switch])[0] == "192.168.1.9"


def test_a_network_that_this_computer_shares_out_comes_after_the_one_it_has_joined():
    found = [unix("eth0", "10.42.0.1/24"), unix("wlan0", "10.50.0.8/24")]
    assert best_first(found) == ["10.50.0.8", "10.42.0.1"]


def test_windows_names_an_adapter_twice_and_keeps_the_address_of_an_unplugged_one(monkeypatch):
    cable = ifaddr.Adapter("{1}", "Realtek PCIe GbE", [ifaddr.IP("192.168.0.5", 24, "Ethernet")])
    ips = [ifaddr.IP(("fe80::1", 0, 7), 64, "WLAN"), ifaddr.IP("10.0.0.7", 24, "WLAN")]
    states = {"Ethernet": SimpleNamespace(isup=False), "WLAN": SimpleNamespace(isup=True)}
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [cable, ifaddr.Adapter("{2}", "AX", ips)])
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert network_urls("0.0.0.0", 80) == ["http://10.0.0.7:80"]
    states["WLAN"].isup = False
    assert network_urls("0.0.0.0", 80) == ["http://localhost:80"]


def test_this_computers_own_adapters_can_be_read():
    assert any(it.address.is_loopback and it.connected for it in adapters.adapters())


async def test_an_open_lobby_follows_a_change_of_network(serve_here, monkeypatch):
    monkeypatch.setattr("whoopee.server.network.LOOK_SECONDS", 0.01)
    urls, told = ["http://10.0.0.7:1"], asyncio.Event()
    http = await serve_here(Limits(), urls)
    http.app[SITE].network.on_change = told.set
    ann = await (await new_client(http)).join()
    urls[0] = "http://192.168.1.9:1"
    assert (await ann.until("table"))["link"] == f"{urls[0]}/t/{ann.table['code']}"
    await asyncio.wait_for(told.wait(), 20)
    await ann.close()


@pytest.mark.parametrize(
    ("headers", "public_url", "offered"),
    [
        ({}, None, ["http://10.5.0.2:1"]),
        ({"host": "10.5.0.2:1"}, None, ["http://10.0.0.7:1"]),
        ({"x-forwarded-for": "192.0.2.7"}, None, []),
        ({}, "https://games.test", []),
    ],
)
async def test_the_other_addresses_are_for_those_nearby(serve_here, headers, public_url, offered):
    urls = ["http://10.0.0.7:1", "http://10.5.0.2:1"]
    http = await serve_here(Limits(), urls, public_url=public_url)
    code = (await new_client(http)).address.split("/")[-2]
    answer = await http.get(f"/api/tables/{code}/other-links", headers=headers)
    assert answer.json() == [f"{url}/t/{code}" for url in offered]
