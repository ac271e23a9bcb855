"""The sign-in page, and "Can't join?"."""

from tests.browser import pages, signing_in
from tests.browser.dealing_server import DealingServer
from tests.browser.pages import arrive, control, press
from tests.browser.screens import EVERY, TV

PASSWORD = "beans on toast"
ALSO_AT = ["--also-at=http://192.168.178.140:8642", "--also-at=http://100.101.102.103:8642"]


def _signed_in(stage):
    more = ["--password", PASSWORD, *ALSO_AT]
    server = stage.fixture("start_server")(DealingServer, pace=100, more=more)
    page = arrive(stage.open_device, server.home_url, expect_errors=["401"])
    signing_in.sign_in(page, PASSWORD)
    control(page, "front").wait_for()
    return server, page


def sign_in(stage):
    server, host = _signed_in(stage)
    page = arrive(stage.open_device, server.home_url, expect_errors=["401", "403"])
    control(page, "sign-in").wait_for()
    yield "asking", page, EVERY + TV[:1]

    pages.open_lobby(host, "gus")
    host.set_viewport_size({"width": 768, "height": 1024})
    page.goto(signing_in.scan(control(host, "qr")))
    control(page, "join").wait_for()
    page.goto(server.home_url)
    signing_in.sign_in(page, "a guess")
    control(page, "refusal").locator("p:visible").wait_for()
    yield "a-guest-guesses", page
    press(page.locator("summary"))
    yield "languages", page


def cannot_join(stage):
    _, page = _signed_in(stage)
    pages.open_lobby(page, "fart")
    press(control(page, "cannot-join"))
    control(page, "other-qr").wait_for()
    yield "other-addresses", page


TOURS = [sign_in, cannot_join]
