"""Saving the pocket edition, and taking up a new version of it."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from benchmarks.browser import PAGE_MODULE
from tests.browser import workshop
from tests.browser.axe import assert_accessible
from tests.browser.conftest import ARGUMENTS, PATIENCE_MS, SEE_ALL_TIPS, chromium_path
from tests.browser.languages import switch_to
from tests.browser.pages import control, play_bots
from tests.printing.pdfs import text_of
from whoopee.pocket.building.archives import write_all
from whoopee.pocket.building.page import pocket_page
from whoopee.service.client_files import contents
from whoopee.service.joining.client import join
from whoopee.service.offline import SCRIPT, worker_script
from whoopee.words import catalogue

pytestmark = pytest.mark.slow

UPDATE = """async () => {
  const { keepCopy, isOutdated } = await pageModule("platform/offline/copy.js");
  await keepCopy();
  await keepCopy();
  return isOutdated();
}"""
IS_SAVED = """async (path) => {
  const copy = await caches.open(`whoopee.copy ${new URL(".", location.href)}`);
  return (await copy.keys()).some(({ url }) => url.includes(path));
}"""
READ = "async (path) => (await fetch(path)).text()"


@pytest.fixture
def phone(playwright, tmp_path):
    """With a profile on disk: a private window installs nothing, and caches no large file."""
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile",
        executable_path=chromium_path(),
        args=ARGUMENTS,
        viewport={"width": 360, "height": 640},
        reduced_motion="reduce",
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SEE_ALL_TIPS)
        context.add_init_script(PAGE_MODULE)
        yield context.pages[0]


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def reworded():
    sources = contents()
    sources["words/en.json"] = sources["words/en.json"].replace(b'"Mute"', b'"Shush"')
    client = join(sources)
    return client.site() | {"index.html": pocket_page(client.page, None)}


def saved(page):
    expect(control(page, "keep-offline")).to_have_text("Saved on this device", timeout=120_000)


def test_one_visit_saves_it_all_and_a_new_version_waits_for_the_front_page(
    phone, file_server, pocket_site, tmp_path
):
    site = files_in(pocket_site)
    # The builder adds it after the worker is made.
    del site["whoopee-files.txt"]
    phone.goto(file_server.url)
    expect(phone.get_by_role("progressbar")).to_be_visible()
    saved(phone)
    asked = Counter(file_server.asked)
    others = {path for path in site if re.search(r"(print|words)/(?!en\.)[\w-]+(/|\.json)", path)}
    assert {asked[path] for path in site.keys() - others if re.match("python/|print/", path)} == {1}
    assert {asked[path] for path in others} == {0}
    assert_accessible(phone)
    tools = phone.context.new_cdp_session(phone)
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == file_server.url

    file_server.stop()
    tools.send("Network.clearBrowserCache")
    phone.goto(f"{file_server.url}index.html")
    saved(phone)
    pdf = next(path for path in site if path.endswith(".pdf") and path not in others)
    assert phone.evaluate(READ, pdf).startswith("%PDF")
    play_bots(phone, "gus")

    words = next(path for path in site if path.endswith("/words/en.json"))
    newer = {path: it for path, it in site.items() if not path.startswith("web/")} | reworded()
    file_server.folder = tmp_path / "newer"
    write_all(file_server.folder, newer | {SCRIPT: worker_script(newer)})
    file_server.asked.clear()
    file_server.start()
    assert phone.evaluate(UPDATE)
    fetched = {path.split("/")[-1] or "index.html" for path in file_server.asked}
    assert fetched == {SCRIPT, "index.html", "main.js", "en.json"}
    file_server.stop()

    other = phone.context.new_page()
    other.goto(file_server.url)
    expect(control(other, "mute")).to_have_text("Shush")
    other.close()
    assert '"Mute"' in phone.evaluate(READ, words)
    table = phone.url
    phone.reload()
    control(phone, "match").wait_for()
    assert control(phone, "mute").text_content() == "Mute"

    for step in ("menu", "leave", "really-leave"):
        control(phone, step).click()
    expect(control(phone, "mute")).to_have_text("Shush")
    phone.goto(table)
    control(phone, "match").wait_for()


def test_a_language_that_is_picked_is_saved_too_with_its_paper_and_deck_files(phone, file_server):
    phone.goto(file_server.url)
    saved(phone)
    switch_to(phone, "pl")
    polish = catalogue("pl")
    last = "print/pl/gus-letter.pdf"
    phone.evaluate(UPDATE)
    assert phone.evaluate(IS_SAVED, last)
    file_server.stop()
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")

    phone.goto(f"{file_server.url}#/print")
    phone.reload()
    with phone.expect_download() as pdf:
        control(phone, "download").click()
    assert polish["print-pages.making.heading"] in text_of(pdf.value.path().read_bytes())
    with phone.expect_download() as starter:
        control(phone, "get-csv").click()
    ours = starter.value.path().read_bytes() + b"Pierogi,4,4,\n"
    assert polish["gus.cards.beans"].encode() in ours
    workshop.give(phone, "load-deck", "obiad.csv", ours)
    expect(control(phone, "my-deck").last).to_have_text("obiad")
    control(phone, "home").click()
    play_bots(phone, "gus")
    expect(control(phone, "menu")).to_have_text(polish["table-page.menu"])
    assert phone.evaluate("document.fonts.check('900 1em Nunito', 'ą')")


def test_on_plain_http_it_says_that_it_cannot_be_saved(open_device, file_server):
    page = open_device(360, 640)
    page.goto(file_server.url.replace("localhost", "whoopee.test"))
    control(page, "keep-offline").click()
    expect(control(page, "offline-status")).to_contain_text("no copy can be saved")
    assert_accessible(page)
