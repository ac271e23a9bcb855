"""The family password, as relatives meet it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages, positions
from tests.browser.axe import assert_accessible
from tests.browser.caddy import caddy, spare_port
from tests.browser.dealing_server import DealingServer
from tests.browser.gus_player import GusPlayer
from tests.browser.pages import arrive, control, press
from tests.browser.player import take_turns_until
from tests.browser.signing_in import scan, sign_in
from tests.browser.tabs import INSECURE_HOST
from tests.server.routes import requests_for
from tests.storage.memory import MemoryStore
from whoopee.server.app import create_app
from whoopee.server.keys import Keys
from whoopee.server.limits import Limits
from whoopee.server.network import Network
from whoopee.server.site import Site
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall
from whoopee.words import catalogue

PASSWORD = "beans on toast"
WINNER = '[data-test="winner-names"]'
STATUSES = """(requests) => Promise.all(
  requests.map(async ([method, path]) => (await fetch(path, { method })).status))"""
SOCKET_OPENS = """(code) => new Promise((answer) => {
  const socket = new WebSocket(`wss://${location.host}/t/${code}/ws`);
  socket.onopen = () => answer(true);
  socket.onclose = () => answer(false);
})"""


def routes_open_to(page, code):
    site = Site(Hall(MemoryStore(), Clock()), Limits(), Network(list), keys=Keys(PASSWORD, b""))
    routes, requests = zip(*requests_for(create_app(site), code), strict=True)
    statuses = page.evaluate(STATUSES, [list(request) for request in requests])
    return {route for route, status in zip(routes, statuses, strict=True) if status != 401}


@pytest.mark.slow
def test_through_caddy_a_stranger_is_refused_and_a_guest_finishes_a_game(
    start_server, open_device, tmp_path
):
    url = f"https://{INSECURE_HOST}:{spare_port()}"
    more = ["--password", PASSWORD, "--public-url", url]
    server = start_server(DealingServer, pace=0.1, seed=1, more=more)

    def visit(address, *errors):
        expected = ["401", *errors]
        return arrive(open_device, address, ignore_https_errors=True, expect_errors=expected)

    with caddy(tmp_path, url, server.url):
        host = visit(url)
        sign_in(host, PASSWORD)
        pages.open_lobby(host, "gus")
        code, link = host.url[-4:], scan(control(host, "qr"))
        assert link.startswith(f"{url}/t/{code}#key=")
        assert all(it["secure"] and it["httpOnly"] for it in host.context.cookies())

        stranger = visit(f"{url}/t/{code}", "403", "WebSocket")
        sign_in(stranger, code)
        expect(control(stranger, "refusal")).to_contain_text(
            "not the password", use_inner_text=True
        )
        assert routes_open_to(stranger, code) == {"/healthz", "/sign-in"}
        assert not stranger.evaluate(SOCKET_OPENS, code)
        assert host.evaluate(SOCKET_OPENS, code)

        guest = visit(link)
        pages.join(guest, "Gran")
        assert guest.url == f"{url}/t/{code}"
        server.deal_next(positions.gus("chili nachos beans", "chili nachos beans"))
        pages.start(host)
        take_turns_until([GusPlayer(page, {"soda"}) for page in (host, guest)], WINNER)
        expect(guest.locator(WINNER)).to_be_visible()
        expect(host.locator(WINNER)).to_be_visible()

        guest.goto(url)
        press(control(guest, "back-to-table"))
        expect(guest.locator(WINNER)).to_be_visible()
        for page in host, stranger, guest:
            page.close()
    assert PASSWORD not in server.log.read_text()


def test_a_new_password_signs_devices_out_and_loses_no_seat(start_server, open_device):
    server = start_server(DealingServer, pace=100, more=["--password", PASSWORD])
    errors = ["401", "403", "net::ERR_", "WebSocket"]
    host = arrive(open_device, server.home_url, expect_errors=errors)
    control(host, "sign-in").wait_for()
    assert_accessible(host)
    sign_in(host, PASSWORD)
    pages.open_lobby(host, "gus")
    old_link = scan(control(host, "qr"))
    guest = arrive(open_device, old_link, expect_errors=errors)
    pages.join(guest, "Gran")
    pages.start(host)
    expect(control(guest, "card")).to_have_count(5)

    server.kill()
    server.more = ["--password", "toast on beans"]
    server.start()
    control(guest, "sign-in").wait_for()
    guest.goto(old_link)
    expect(control(guest, "refusal")).to_contain_text("no longer works", use_inner_text=True)
    for page in host, guest:
        sign_in(page, "toast on beans")
        expect(control(page, "card")).to_have_count(5)


def test_cant_join_offers_each_of_the_computers_addresses(start_server, open_device):
    others = ["http://192.168.1.7:8642", "http://10.5.0.2:8642"]
    server = start_server(DealingServer, pace=100, more=[f"--also-at={url}" for url in others])
    host = arrive(open_device, server.home_url)
    pages.open_lobby(host, "fart")
    press(control(host, "cannot-join"))
    expect(control(host, "cannot-join-sheet")).to_contain_text(re.compile("Wi-Fi.*firewall"))
    for index, url in enumerate(others):
        press(control(host, "other-link").nth(index))
        assert scan(control(host, "other-qr")) == f"{url}/t/{host.url[-4:]}"
    assert_accessible(host)


def test_the_sign_in_page_is_in_the_devices_language_and_passes_a_change_on(
    start_server, open_device
):
    server = start_server(DealingServer, pace=100, more=["--password", PASSWORD])
    page = arrive(open_device, server.home_url, expect_errors=["401"], locale="fr-CA")
    expect(control(page, "enter")).to_have_text(catalogue("fr")["sign-in.enter"])
    press(page.locator("summary"))
    press(control(page, "language-ar"))
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert_accessible(page)
    sign_in(page, PASSWORD)
    expect(control(page, "have-code")).to_have_text(catalogue("ar")["front.have-code"])
