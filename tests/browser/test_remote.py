"""A TV's remote, which has four arrows and OK."""

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.full_table import FullTable
from tests.browser.pages import control

ARROWS = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]
TOURS = [
    *("front.on_a_used_device", "front.with_nowhere_to_go", "front.on_the_hosting_computer"),
    *("lobby.on_a_tv", "lobby.on_a_tv_that_is_the_host", "table.on_a_tv", "replay.on_a_tv"),
]
NUMBER_CONTROLS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  window.controls = [...scope.querySelectorAll("button:enabled, input:enabled, a[href]")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]"),
  );
  return controls.map((each) => each.dataset.test ?? each.textContent);
}"""
FOCUSED = "controls.indexOf(document.activeElement)"


def press_arrow(page, arrow):
    """Returns the number of the control that it leads to, past any panel that it scrolls."""
    for _ in range(40):
        page.keyboard.press(arrow)
        if (at := page.evaluate(FOCUSED)) >= 0:
            return at
    return -1


def way_on(at, leads):
    """The first arrow of the shortest known way to one that is yet to be tried."""
    ways = [(at, None)]
    for place, first in ways:
        for arrow in ARROWS:
            if (place, arrow) not in leads:
                return first or arrow
            if leads[place, arrow] not in dict(ways):
                ways.append((leads[place, arrow], first or arrow))
    return None


def wander(page):
    """Yields the name of each control as the arrows come to it, then fails if any was missed."""
    page.keyboard.press("a")  # Any key answers the request for sound, which then goes.
    expect(page.locator('[data-test="sound-prompt"]:visible')).to_have_count(0)
    expect(page.locator("[data-settling]")).to_have_count(0)
    names = page.evaluate(NUMBER_CONTROLS)
    at = press_arrow(page, "ArrowDown")
    leads, seen = {}, set()
    while True:
        if at >= 0 and at not in seen:
            seen.add(at)
            yield names[at]
        if len(seen) == len(names) or not (arrow := way_on(at, leads)):
            break
        before, at = at, press_arrow(page, arrow)
        leads[before, arrow] = at
    missed = [name for number, name in enumerate(names) if number not in seen]
    assert not missed, f"The arrows never reach {missed}, of {names}"


def choose(page, name):
    control(page, name).wait_for()
    assert name in wander(page)
    page.keyboard.press("Enter")


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_the_arrows_reach_every_control(tour, open_device, request):
    stage = screens.Stage(open_device, request.getfixturevalue)
    for name, page, _ in screens.stops(screens.tours()[tour], stage):
        page.set_viewport_size({"width": 1280, "height": 720})
        page.evaluate("document.activeElement.blur()")  # The tour got here by a pointer.
        assert list(wander(page)), name


def test_a_remote_goes_from_the_winner_through_the_replay_and_home(instant_server, open_device):
    table = FullTable(instant_server, open_device, "gus").play_out()
    tv = table.tv()
    choose(tv, "replay")
    choose(tv, "next-round")
    expect(control(tv, "slider")).not_to_have_value("0")
    choose(tv, "back")
    expect(control(tv, "replay")).to_be_focused()
    choose(tv, "home")
    expect(control(tv, "front")).to_be_visible()
