"""Each device in its own language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages, positions, workshop
from tests.browser.axe import assert_accessible
from tests.browser.company import Company, hand, seat
from tests.browser.fart_player import FartPlayer
from tests.browser.gus_player import GusPlayer
from tests.browser.languages import latin_words, said, switch_to
from tests.browser.pages import arrive, control, press
from tests.browser.player import take_turns_until
from tests.printing.pdfs import text_of
from whoopee.words import catalogue

WINNER = '[data-test="winner-names"]'
FETCHED = """() => performance.getEntriesByType("resource")
  .map(({ name }) => name.split("/").slice(-2).join("/"))
  .filter((name) => /^words|\\.ttf$/.test(name))
  .map((name) => name.split("/")[1])"""
VOICES = """{
  localStorage["whoopee.readAloud"] = "true";
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => ["en-GB", "es-ES", "es-MX"].map((lang) => ({ lang, localService: true })),
    cancel() {},
    speak: ({ text, lang }) => spoken.push([text, lang]),
  } });
}"""


def words_of(language):
    return set(re.findall(r"[A-Za-z]{2,}", " ".join(catalogue(language).values())))


def expect_language(page, lang, direction="ltr"):
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page.locator("html")).to_have_attribute("dir", direction)


@pytest.mark.parametrize(
    ("locale", "language", "typefaces"),
    [
        ("es-MX", "es", []),
        ("pt-PT", "pt-BR", []),
        ("zh-CN", "zh-Hans", []),
        ("pl", "pl", ["font-more-letters.ttf"]),
        ("ar-EG", "ar", ["font-arabic.ttf"]),
        ("fi", "en", []),
    ],
)
def test_the_browsers_language_comes_first_and_no_other_is_fetched(
    still_server, open_device, locale, language, typefaces
):
    page = arrive(open_device, still_server.home_url, locale=locale)
    expect(control(page, "have-code")).to_have_text(catalogue(language)["front.have-code"])
    pages.play_bots(page, "gus")
    hand(page)
    page.evaluate("document.fonts.ready")
    assert sorted(page.evaluate(FETCHED)) == sorted(
        [f"{language.lower()}.json", "font.ttf", *typefaces]
    )


def test_it_changes_in_mid_game_without_a_reload_and_is_remembered(still_server, open_device):
    table = Company(still_server, open_device, names=("Ann", "Bob"), bots=1)
    page, other = table.phone("Ann"), table.phone("Bob")
    cards = hand(page)
    order = [seat(page, number).bounding_box()["x"] for number in range(3)]
    page.evaluate("window.stayed = true")
    switch_to(page, "ar")
    arabic = catalogue("ar")
    expect(control(page, "prompt")).to_contain_text(arabic["gus.prompts.choose.you"])
    expect_language(page, "ar", "rtl")
    assert page.evaluate("stayed")
    assert hand(page) == cards
    assert [seat(page, number).bounding_box()["x"] for number in range(3)] == pytest.approx(order)
    expect(seat(page, 2)).to_contain_text(arabic["faces.bots.tootbot"])
    expect(seat(other, 2)).to_contain_text("Tootbot")
    expect_language(other, "en-GB")
    assert_accessible(page)
    page.reload()
    expect(control(page, "prompt")).to_contain_text(arabic["gus.prompts.choose.you"])


def test_a_language_that_cannot_be_fetched_changes_nothing(still_server, open_device):
    page = arrive(open_device, still_server.home_url, expect_errors=["net::ERR_"])
    page.route("**/words/fr.json", lambda route: route.abort())
    press(control(page, "language"))
    assert_accessible(page)
    press(control(page, "language-fr"))
    expect(control(control(page, "language-sheet"), "refusal")).to_contain_text("did not arrive")
    page.reload()
    expect(control(page, "have-code")).to_have_text("Join with a code")


def test_a_card_that_is_half_made_outlasts_a_change(still_server, open_device):
    page = arrive(open_device, f"{still_server.home_url}/workshop")
    workshop.start_card(page, "fart")
    workshop.draw_a_face(page)
    control(page, "card-name").fill("Opa")
    control(page, "preview").locator('img[src^="blob:"]').first.wait_for()
    drawn = page.evaluate(workshop.PIXEL, [100, 192])
    switch_to(page, "de")
    expect(control(page, "keep-card")).to_have_text(catalogue("de")["workshop.keep"])
    expect(control(page, "card-name")).to_have_value("Opa")
    page.wait_for_function(
        f"(it) => String(({workshop.PIXEL})([100, 192])) === String(it)", arg=drawn
    )
    workshop.keep(page, "Opa")
    page.reload()
    page.locator('.card[aria-label*="Opa"] img[src^="blob:"]').first.wait_for()


def test_speech_and_paper_are_in_it_too(still_server, open_device):
    page = open_device(360, 640, touch=True, reduced_motion="reduce", locale="es-MX")
    page.context.add_init_script(VOICES)
    page.goto(f"{still_server.home_url}/print")
    spanish = catalogue("es")
    with page.expect_download() as saving:
        press(control(page, "download"))
    assert spanish["print-pages.making.heading"] in text_of(saving.value.path().read_bytes())
    press(control(page, "home"))
    pages.play_bots(page, "gus")
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken.at(-1)") == [spanish["gus.prompts.choose.you"], "es-MX"]


def test_a_browser_that_is_too_old_is_told_so_in_its_own(still_server, open_device):
    page = open_device(locale="ja")
    page.context.add_init_script("delete window.HTMLDialogElement; onerror = () => true")
    page.goto(still_server.home_url)
    expect(control(page, "too-old")).to_contain_text(catalogue("ja")["cannot-start.too-old"])


class Watcher:
    """Gathers the Latin words that a device shows while it plays."""

    def __init__(self, page, language):
        self.page, self.language = page, language
        self.seen = set()

    def look(self):
        self.seen |= latin_words(self.page)

    def watching(self, player):
        step = player.step
        player.step = lambda **until: self.look() or step(**until)
        return player

    def strays(self, *names):
        return self.seen - words_of(self.language) - set(names)


def test_a_spanish_phone_an_arabic_phone_and_a_japanese_tv_finish_both_games(
    quick_server, open_device
):
    tv = open_device(1280, 720, reduced_motion="reduce", locale="ja-JP")
    tv.goto(quick_server.home_url)
    code = pages.open_tv(tv, "fart")
    ana, omar = (
        arrive(open_device, f"{quick_server.home_url}/t/{code}", locale=it)
        for it in ("es-MX", "ar-EG")
    )
    watchers = Watcher(tv, "ja"), Watcher(ana, "es"), Watcher(omar, "ar")

    def look():
        for watcher in watchers:
            watcher.look()

    def play(game, position, kind, never):
        quick_server.deal_next(position)
        look()
        pages.start(ana)
        for page in tv, omar:
            page.locator(f"{game}-board").wait_for()
        players = [it.watching(kind(it.page, never)) for it in watchers[1:]]
        players[0] = watchers[0].watching(players[0])
        take_turns_until(players, WINNER)
        for page in tv, ana, omar:
            page.locator(WINNER).wait_for()
        look()

    pages.join(ana, "Ana")
    pages.join(omar, "عمر")
    pages.add_bot(ana)
    for page, *marks in (tv, "ja"), (ana, "es"), (omar, "ar", "rtl"):
        expect_language(page, *marks)
    hands = (
        ("teeny-weeny", "wet-rasper"),
        ("duvet-lifter", "puff-puff"),
        ("pant-ripper", "eggy-stinker"),
    )
    ending = positions.fart(
        *(f"red:{one} red:{two}" for one, two in hands), scores=[195] * 3, rounds=[[195] * 3]
    )
    play("fart", ending, FartPlayer, {"call-out"})
    assert "Ana" in " ".join(said(omar))

    press(control(ana, "change-players"))
    press(ana.locator('[data-test="game"][value="gus"]'))
    expect(ana.locator('[value="gus"]')).to_have_attribute("aria-pressed", "true")
    play(
        "gus",
        positions.gus("watermelon popcorn", "water popcorn", "water beans"),
        GusPlayer,
        {"soda"},
    )

    for watcher in watchers:
        assert "Ana" in watcher.seen
        assert watcher.strays("Ana", code) == set()
