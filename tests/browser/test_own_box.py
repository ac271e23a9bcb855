"""The child's own box: a card of their own, the sticker book, the trail and the quick game."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import soundfile
from PIL import Image
from playwright.sync_api import expect

from scripts.synthesizer.mastering import CARD_DB, loudness
from tests.browser import pages, workshop
from tests.browser.axe import assert_accessible
from tests.browser.fart_player import FartPlayer
from tests.browser.full_table import HOST, FullTable
from tests.browser.gus_player import GusPlayer
from tests.browser.pages import arrive, control, press
from tests.browser.tabs import INSECURE_HOST, SECURE_HOST
from tests.browser.workshop import PIXEL, give

SAVED = Path(__file__).with_name("saved")
WINNER = '[data-test="winner-names"]'
OWN_PICTURE = 'img[data-own][src^="blob:"]'
HEAR = """{
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(this.buffer.duration);
    start.call(this);
  };
}"""
STORED = """async () => {
  const { myDecks } = await pageModule("platform/my-decks.js");
  const { fileOf } = await pageModule("platform/shared-deck.js");
  const decks = [...(await myDecks("fart")), ...(await myDecks("gus"))];
  return Promise.all(decks.map(async (it) => JSON.parse(await (await fileOf(it)).text())));
}"""
DRAFT_NAME = """async () =>
  (await (await pageModule("platform/my-decks.js")).storedDraft()).kind.name"""


def buzz(seconds=0.7, quiet=0.5, level=0.05, rate=44100):
    wave = level * np.sign(np.sin(np.arange(int(seconds * rate)) * 2 * np.pi * 400 / rate))
    gap = np.zeros(int(quiet * rate))
    soundfile.write(file := io.BytesIO(), np.concatenate([gap, wave, gap]), rate, format="WAV")
    return file.getvalue()


def made_media(page, key):
    [file] = page.evaluate(STORED)
    return base64.b64decode(file["media"][file["deck"]["cards"][-1][key]])


@pytest.mark.sounds
def test_a_card_is_made_played_on_a_tv_after_a_restart_printed_and_remembered(
    own_server, open_device, room
):
    room.write_bytes(buzz(quiet=1, level=0.3))
    server, errors = own_server(0.1), ["net::ERR_", "WebSocket"]
    secure = server.home_url.replace(INSECURE_HOST, SECURE_HOST)
    phone = arrive(open_device, f"{secure}/workshop", expect_errors=errors)
    workshop.start_card(phone, "fart")
    workshop.draw_a_face(phone)
    assert phone.evaluate(PIXEL, [100, 192]) == [255, 143, 177, 255]
    assert phone.evaluate(PIXEL, [10, 10]) == [0, 0, 0, 0]
    press(control(phone, "record"))
    expect(control(phone, "noise-status")).to_have_text("Got it!")
    assert_accessible(phone)
    workshop.keep(phone, "Pink Stink")
    assert_accessible(phone)
    seconds = soundfile.info(io.BytesIO(made_media(phone, "own_noise"))).duration
    kind = phone.evaluate(STORED)[0]["deck"]["cards"][-1]
    card = f"red:{kind['id']}"

    press(control(phone, "home"))
    pages.open_lobby(phone, "fart")
    pages.add_bot(phone)
    hands, score = [[card], ["green:puff-puff"]], [0, 199]
    piles = {"draw": ["blue:puff-puff"], "discard": ["red:stink-bomb"]}
    server.deal_next({"game": "fart", "hands": hands, "scores": score, "rounds": [score], **piles})
    pages.start(phone)
    phone.locator(OWN_PICTURE).first.wait_for()
    server.kill()
    server.start()

    tv = open_device(expect_errors=errors)
    tv.add_init_script(HEAR)
    with tv.expect_response(f"**/media/{kind['own_noise']}") as noise:
        tv.goto(f"{server.home_url}/t/{phone.url[-4:]}/tv")
    noise.value.finished()  # One that comes too long after its card is not played.
    control(tv, "discard").wait_for()
    tv.keyboard.press("a")
    expect(phone.locator(".banner p")).to_be_hidden()
    FartPlayer(phone).tap(f'[data-card="{card}"]')
    control(tv, "discard").locator(OWN_PICTURE).first.wait_for(state="attached")
    tv.wait_for_function("(own) => heard.some((it) => Math.abs(it - own) < 0.002)", arg=seconds)
    expect(control(phone, "new-stickers")).to_contain_text("Home Made")
    phone.reload()
    expect(control(phone, "new-stickers")).to_contain_text("Home Made")

    phone.goto(f"{secure}/print")
    press(control(phone, "game-fart"))
    with phone.expect_download(timeout=120_000) as download:
        press(control(phone, "download"))
    assert download.value.suggested_filename.startswith("Our-deck-1-")
    listing = pypdfium2.PdfDocument(download.value.path())[1]
    assert "Pink Stink" in listing.get_textpage().get_text_range()

    phone.goto(f"{secure}/stickers")
    expect(phone.locator('[value="fart/own-card"][data-earned]')).to_be_visible()
    expect(control(phone, "totals")).to_contain_text("1 game1 win")
    assert_accessible(phone)


def test_a_half_made_card_outlives_the_page_until_it_is_kept_or_given_up(still_server, open_device):
    page = arrive(open_device, f"{still_server.home_url}/workshop")

    def come_back(named):
        assert page.evaluate(DRAFT_NAME) == named
        page.reload()

    workshop.start_card(page, "fart")
    workshop.draw_a_face(page)
    give(page, "sound-file", "noise.wav", buzz())
    expect(control(page, "noise-status")).to_have_text("Got it!")
    control(page, "card-name").fill("Half")
    come_back("Half")
    expect(control(page, "card-name")).to_have_value("Half")
    control(page, "preview").locator(OWN_PICTURE).first.wait_for()
    page.wait_for_function(f"() => String(({PIXEL})([100, 192])) === '255,143,177,255'")
    workshop.keep(page, "Whole")
    assert [file["game"] for file in page.evaluate(STORED)] == ["fart"]
    assert made_media(page, "own_noise").startswith(b"RIFF")
    assert Image.open(io.BytesIO(made_media(page, "own_picture"))).getpixel((100, 192))[0] == 255
    page.reload()

    workshop.start_card(page, "gus")
    control(page, "card-name").fill("Oops")
    come_back("Oops")
    press(control(page, "cancel"))
    control(page, "make-card").wait_for()
    page.reload()
    expect(control(page, "make-card")).to_be_visible()


def test_a_phones_photo_is_upright_small_and_without_its_metadata(still_server, open_device):
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif.update({0x0112: 6, 0x010E: "our house"})  # On its side: the left is the top.
    photo.save(file := io.BytesIO(), "JPEG", exif=exif)
    page = arrive(open_device, f"{still_server.home_url}/workshop")
    workshop.start_card(page, "gus")
    for name, data in (
        ("a.heic", b"\0\0\0\x18ftypheic" + bytes(99)),
        ("b.jpg", file.getvalue()[:90]),
    ):
        give(page, "photo", name, data)
        expect(control(page, "refusal").first).to_contain_text("cut off, or a HEIC")
    give(page, "photo", "c.jpg", file.getvalue())
    control(page, "zoom").wait_for()
    workshop.keep(page, "Us")
    png = made_media(page, "own_picture")
    kept = Image.open(io.BytesIO(png)).convert("RGB")
    assert (kept.size, b"our house" in png) == ((384, 384), False)
    assert kept.getpixel((192, 80))[0] > 240 > 15 > kept.getpixel((192, 300))[0]


def test_with_no_microphone_a_file_is_trimmed_and_levelled(still_server, open_device):
    page = arrive(open_device, f"{still_server.home_url}/workshop")
    workshop.start_card(page, "gus")
    expect(control(page, "record")).to_have_count(0)
    for data, cause in (buzz(level=0), "silent"), (buzz()[:20], "cut off"):
        give(page, "sound-file", "noise.wav", data)
        expect(control(page, "refusal").nth(1)).to_contain_text(cause)
    for name in "toot.m4a", "toot.webm":
        give(page, "sound-file", "cut", b"x")
        expect(control(page, "noise-status")).to_be_empty()
        give(page, "sound-file", name, (SAVED / name).read_bytes())
        expect(control(page, "noise-status")).to_have_text("Got it!")
    give(page, "sound-file", "cut", b"x")
    expect(control(page, "noise-status")).to_be_empty()
    give(page, "sound-file", "noise.wav", buzz())
    expect(control(page, "noise-status")).to_have_text("Got it!")
    workshop.keep(page, "Buzz")
    wave, rate = soundfile.read(io.BytesIO(made_media(page, "own_noise")))
    assert len(wave) / rate == pytest.approx(0.7, abs=0.05)
    assert loudness(np.repeat(wave, 2)) == pytest.approx(CARD_DB, abs=2)


def test_a_deck_goes_to_another_family_whose_aids_use_it_until_it_is_deleted(
    still_server, open_device
):
    page = arrive(open_device, f"{still_server.home_url}/workshop")
    file = (SAVED / "shared-deck-1.json").read_bytes()
    newer = json.dumps(json.loads(file) | {"version": 2}).encode()
    for data, cause in (file, "other game"), (file[:900], "cut off"), (newer, "newer"):
        give(page, "load-deck", "deck", data)
        expect(control(page, "refusal")).to_contain_text(cause)
    press(page.locator('[value="gus"]'))
    expect(page.locator('[value="gus"]')).to_have_attribute("aria-pressed", "true")
    give(page, "load-deck", "deck", b"\xef\xbb\xbf" + file)
    page.locator(OWN_PICTURE).first.wait_for()
    assert page.evaluate(STORED) == [json.loads(file)]
    # Two cards borrow the beans, and one of them has a picture.
    expect(control(page, "badge")).to_have_count(2)

    page.goto(f"{still_server.home_url}/gus-alone")
    control(page, "food").locator(OWN_PICTURE).first.wait_for()
    page.goto(f"{still_server.home_url}/workshop")
    press(page.locator('[value="gus"]'))
    press(control(page, "delete-deck"))
    press(control(page, "really-delete"))
    expect(control(page, "delete-deck")).to_have_count(0)
    kept = """async () => (await pageModule("platform/my-decks.js")).storedMedia("a".repeat(32))"""
    assert page.evaluate(kept) is None


def test_a_challenge_is_won_and_the_book_is_saved_and_restored(quick_server, open_device):
    page = arrive(open_device, f"{quick_server.home_url}/stickers")
    press(page.locator('[data-test="challenge"][value="feed"]'))
    press(control(page, "start"))
    GusPlayer(page).play_until(WINNER)
    control(page, "new-stickers").wait_for()
    press(control(page, "trail"))
    expect(page.locator("[data-won]")).to_have_attribute("value", "feed")
    with page.expect_download() as download:
        press(control(page, "save-book"))
    press(control(page, "delete-page"))
    press(control(page, "really-delete"))
    expect(page.locator("[data-won]")).to_have_count(0)
    give(page, "restore-book", "book", download.value.path().read_bytes()[:60])
    expect(control(page, "refusal")).to_contain_text("not a whole sticker book")
    give(page, "restore-book", "book", download.value.path().read_bytes())
    expect(page.locator("[data-won]")).to_have_count(1)
    give(page, "restore-book", "book", (SAVED / "sticker-book-1.json").read_bytes())
    press(page.locator('[data-test="whose"][value="Zoë"]'))
    expect(control(page, "totals")).to_have_text("3 games2 wins2 stickers")


def test_a_game_that_ends_while_the_phone_is_dead_still_counts(instant_server, open_device):
    table = FullTable(instant_server, open_device, "gus").start()
    page = table.phone(HOST)
    control(page, "card").first.wait_for()
    page.goto("about:blank")
    table.command(HOST, "remove", player="p1")
    control(table.tv(), "winner-names").wait_for()
    for _ in range(2):
        page.goto(f"{table.home_url}/stickers")
        press(page.locator(f'[data-test="whose"][value="{HOST}"]'))
        expect(control(page, "totals")).to_contain_text("1 game")


def test_the_little_ones_game_is_spoken_remembered_and_can_be_hurried(server_at, open_device):
    page = arrive(open_device, server_at(10).home_url)
    press(control(page, "game-gus"))
    press(control(page, "more"))
    press(page.locator('[data-test="quick-bots"][value="3"]'))
    press(control(page, "done"))
    press(control(page, "play-little"))
    expect(control(page, "card")).to_have_count(4)
    expect(page.locator("seat-badge")).to_have_count(4)
    assert page.evaluate("localStorage['whoopee.readAloud']") == "true"
    GusPlayer(page, {"soda"}).play_until('[data-test="hurry"]')
    press(control(page, "hurry"))
    expect(control(page, "happened")).to_contain_text("served")

    page.goto(server_at(10).home_url)
    press(control(page, "game-gus"))
    expect(page.locator(".way.go")).to_have_attribute("data-test", "play-little")
    press(control(page, "play-people"))
    pages.choose_preset(page, "quick")
    press(control(page, "suggestion"))
    expect(control(page, "changes")).to_contain_text("Fair start")
    page.goto(server_at(10).home_url)
    press(control(page, "game-gus"))
    press(control(page, "play-ours"))
    expect(control(page, "card")).to_have_count(3)


@pytest.mark.slow
def test_in_the_pocket_edition_a_card_is_made_dealt_and_printed(open_device, file_server):
    page = arrive(open_device, f"{file_server.url}#/workshop", service_workers="block")
    workshop.start_card(page, "gus")
    workshop.draw_a_face(page)
    workshop.keep(page, "Pink Pie")

    press(control(page, "home"))
    pages.play_bots(page, "gus")
    for name in "menu", "rules":
        press(control(page, name))
    control(page, "rulebook").locator(OWN_PICTURE).first.wait_for(state="attached")

    press(control(page, "close"))
    for name in "menu", "leave", "really-leave", "extra-print":
        press(control(page, name))
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    press(control(page, "download"))
    page.wait_for_function("() => window.printed")
    sheets = pypdfium2.PdfDocument(page.pdf(format="A4"))
    cards = page.locator(".card-sheets .card").count()
    assert len(sheets) == -(-cards // 9) > 5
    assert "Pink Pie" in sheets[len(sheets) - 1].get_textpage().get_text_range()
    page.emulate_media(media="print")
    expect(control(page, "mute")).to_be_hidden()
