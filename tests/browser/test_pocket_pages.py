"""What the pocket edition's pages do differently."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.pages import arrive, control, press

pytestmark = pytest.mark.slow

OTHER_DEVICES = re.compile(r"(?i)wi-fi|\bhost|\bcode\b|\bTV\b|invite|\block|\bphone|server")
# Python neither answers nor fails. A browser that does not read `type` is taken for too old.
NO_WORKER = """globalThis.Worker = class {
  constructor(_, { type }) {}
  postMessage() {}
  terminate() {}
}"""
# Python hears nothing until `wakePython()`, however quickly it starts.
SLEEPY_WORKER = """{
  const awake = new Promise((wake) => (globalThis.wakePython = wake));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    awake.then(() => postMessage.apply(this, message));
  };
}"""


def assert_offers_no_other_device(page):
    assert not OTHER_DEVICES.findall(page.locator("body").aria_snapshot())


def phone_without_python(open_device, address, script=NO_WORKER):
    page = open_device(360, 640, touch=True, reduced_motion="reduce")
    page.add_init_script(script)
    page.goto(address)
    return page


def test_pages_are_named_by_the_hash_and_the_small_shelf_needs_no_python(open_device, file_server):
    page = phone_without_python(open_device, file_server.url)
    press(control(page, "extra-score-pad"))
    expect(page).to_have_url(f"{file_server.url}#/score-pad")
    page.reload()
    expect(page.get_by_text("Who is playing?")).to_be_visible()
    page.go_back()
    expect(control(page, "front")).to_be_visible()
    assert page.request.get(control(page, "licences").evaluate("(link) => link.href")).ok
    page.go_forward()
    expect(page.get_by_text("Who is playing?")).to_be_visible()

    page.goto(f"{file_server.url}#Print")
    expect(page).to_have_url(f"{file_server.url}#/print")
    expect(control(page, "no-press")).to_be_visible()
    with page.expect_download() as download:
        press(control(page, "download"))
    made = file_server.folder / "print" / download.value.suggested_filename
    assert download.value.path().read_bytes() == made.read_bytes()

    page.goto(f"{file_server.url}#/nonsense")
    expect(control(page, "lost")).to_be_visible()
    assert_offers_no_other_device(page)


def test_a_tap_before_python_has_started_is_answered(open_device, file_server):
    page = phone_without_python(open_device, file_server.url)
    press(control(page, "game-fart"))
    expect(control(page, "needs-host")).to_contain_text("needs a host")
    expect(control(page, "play-tv")).to_have_count(0)
    assert_accessible(page)
    press(control(page, "play-bots"))
    expect(control(page, "play-bots")).to_contain_text("Shuffling the cards")


def test_an_old_browser_is_told_so_and_keeps_what_works(open_device, file_server):
    page = phone_without_python(open_device, file_server.url, "delete globalThis.WebAssembly")
    expect(control(page, "old-browser")).to_contain_text("too old")
    press(control(page, "game-gus"))
    expect(control(control(page, "choice"), "old-browser")).to_be_visible()
    expect(control(page, "play-bots")).to_have_count(0)
    press(control(page, "close"))
    press(control(page, "extra-gus-alone"))
    expect(control(page, "happened")).to_have_text("Gus is hungry!")
    page.goto(f"{file_server.url}#/t/BCDF")
    expect(control(page, "trouble")).to_contain_text("too old")


def test_a_family_passes_one_phone_round_with_its_own_deck(open_device, file_server, tmp_path):
    page = arrive(open_device, file_server.url)
    pages.open_lobby(page, "fart")
    pages.add_person(page, "Bo")
    assert_offers_no_other_device(page)
    assert_accessible(page)
    press(control(page, "options"))
    assert_offers_no_other_device(page)
    press(control(page, "done"))

    sheet = pages.open_house_rules(page)
    with page.expect_download() as download:
        press(control(sheet, "get-csv"))
    box = download.value.path().read_text(encoding="utf-8-sig")
    ours = tmp_path / "Ours.csv"
    ours.write_text(box.replace("Wet Rasper,1", "Soggy Dog,2"), encoding="utf-8")
    control(page, "deck").locator("input").set_input_files(ours)
    expect(control(page, "deck-name")).to_have_text("Ours")
    pages.close_house_rules(page)

    pages.start(page)
    for name in "menu", "players":
        press(control(page, name))
        assert_offers_no_other_device(page)

    page.add_init_script(SLEEPY_WORKER)
    page.goto(file_server.url)
    expect(control(page, "games-note")).to_be_visible()
    before = [control(page, name).bounding_box() for name in ("game-fart", "extra-cd")]
    page.evaluate("wakePython()")
    expect(control(page, "resume")).to_be_visible()
    assert [control(page, name).bounding_box() for name in ("game-fart", "extra-cd")] == before
    press(control(page, "resume"))
    expect(control(page, "match")).to_be_visible()
