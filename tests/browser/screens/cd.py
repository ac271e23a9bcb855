"""The CD and its hidden timer."""

from tests.browser.pages import control
from tests.browser.screens.fart import press

LAYERS = {
    ".cd-puff": "It shows while a track plays.",
    ".cd-dark": "It fills the screen.",
    ".loudness-tray": "It slides out while the volume is being set.",
}

# A device is given no sounds that it asks for by their address, and the timer needs one.
WITH_TRACK_13 = """{
  const { fetch } = globalThis;
  globalThis.fetch = (address, ...more) =>
    fetch(String(address).endsWith("/13.mp3") ? new Request(address) : address, ...more);
}"""
SKIP_SECONDS = "(seconds) => { const { now } = Date; Date.now = () => now() + seconds * 1000; }"


def the_album_and_a_prank(stage):
    page = stage.open_device(360, 640, touch=True, reduced_motion="reduce")
    page.context.add_init_script(WITH_TRACK_13)
    page.goto(f"{stage.server.home_url}/cd")
    press(page, "mute")
    control(page, "track").first.focus()
    yield "album", page
    control(page, "track").nth(12).press("Enter")
    press(page, "prank")
    yield "timer", page
    press(page, "wait-120")
    control(page, "call-off").focus()
    yield "armed", page
    page.evaluate(SKIP_SECONDS, 200)
    control(page, "prank-done").wait_for()
    yield "overslept", page
    press(page, "prank-done")
    press(page, "prank")
    press(page, "wait-5")
    control(page, "prank-done").wait_for()
    yield "gone-off", page


TOURS = [the_album_and_a_prank]
