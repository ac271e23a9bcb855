import io
import time
import tomllib
from importlib.resources import files

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.pages import arrive, control, play_bots, press
from whoopee.sounds.album import tracks

pytestmark = pytest.mark.sounds

SPY_ON_SOUND = """{
  window.sounds = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at = 0) {
    this.seconds = this.buffer.duration;
    this.wait = Math.max(0, at - this.context.currentTime);
    sounds.push(this);
    start.call(this, at);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.stopped = true;
    stop.call(this);
  };
}"""
# As a phone does: the audio clock stands still while the real one runs on.
SLEEP = """async (seconds) => {
  await sounds[0].context.suspend();
  const { now } = Date;
  Date.now = () => now() + seconds * 1000;
}"""
LOUDNESS = "pageModule('platform/sound.js').then((sound) => sound.openSpeaker().gain.gain.value)"


@pytest.fixture
def page(still_server, open_device):
    home = still_server.home_url
    page = arrive(open_device, "about:blank", expect_errors=["ERR_FAILED"])
    page.add_init_script(SPY_ON_SOUND)
    page.goto(f"{home}/cd")
    control(page, "cd").wait_for()
    return page


def test_the_soundboard_plays_a_track_all_of_them_or_a_shuffle_and_shows_each(page):
    expect(control(page, "track")).to_have_text([f"{t.number} {t.title}" for t in tracks()])
    [deck] = (files("whoopee.games") / "fart" / "rules").glob("*.toml")
    names = [card["name"] for card in tomllib.loads(deck.read_text("utf-8"))["cards"]]
    expect(control(page, "kind")).to_have_text([*names, "Gus's Blasts"])
    page.evaluate("""() => {
      window.shown = [];
      const display = document.querySelector('[data-test="now-playing"]');
      new MutationObserver(() => {
        const puff = document.querySelector('[data-test="puff"]');
        if (puff) shown.push([display.textContent, puff.textContent]);
      }).observe(display, { childList: true });
    }""")

    control(page, "track").nth(2).press("Enter")
    page.wait_for_function("() => shown.length === 1")
    assert page.evaluate("shown") == [["3. The Hamster Did It", "Pip!"]]
    assert page.evaluate("sounds[0].seconds") == pytest.approx(0.35, abs=0.01)

    press(control(page, "play-all"))
    page.wait_for_function("() => shown.length >= 3")
    assert page.evaluate("shown.slice(1, 3).map(([title]) => parseInt(title))") == [1, 2]
    press(control(page, "stop"))
    expect(control(page, "puff")).to_have_count(0)
    assert page.evaluate("sounds.every((sound) => sound.stopped)")

    # With chance held at its top, a shuffle starts from the far end.
    page.evaluate("() => { Math.random = () => 0.999; shown = [] }")
    press(control(page, "shuffle"))
    page.wait_for_function("() => shown.length")
    assert page.evaluate("shown[0]") == ["99. The Grand Finale", "KA-BLAM!"]
    assert_accessible(page)
    press(control(page, "home"))
    control(page, "front").wait_for()
    assert page.evaluate("sounds.every((sound) => sound.stopped)")


def test_the_hidden_timer_shows_nothing_and_copes_with_sleep(page):
    press(control(page, "prank"))
    assert_accessible(page)
    began = time.monotonic()
    press(control(page, "wait-120"))
    control(page, "dark").wait_for()
    # The time that the audio takes to start counts towards the wait.
    assert 119.9 - (time.monotonic() - began) < page.evaluate("sounds[0].wait") < 120.1
    picture = Image.open(io.BytesIO(page.screenshot())).convert("L")
    assert picture.getextrema() == (0, 0)
    page.evaluate(SLEEP, 60)
    page.wait_for_function("() => sounds[0].stopped && sounds.at(-1).wait <= 60")
    page.evaluate(SLEEP, 100)
    expect(control(page, "dark")).to_contain_text("fell asleep")
    assert page.evaluate("sounds.every((sound) => sound.stopped)")
    press(control(page, "prank-done"))

    press(control(page, "prank"))
    press(control(page, "wait-120"))
    control(page, "dark").wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(control(page, "dark")).to_have_count(0)
    assert page.evaluate("sounds.every((sound) => sound.stopped)")

    # The real clock is held just short of the moment, so a slow machine cannot oversleep.
    press(control(page, "prank"))
    page.evaluate("() => { window.time = 0; Date.now = () => time }")
    press(control(page, "wait-120"))
    control(page, "dark").wait_for()
    page.wait_for_function("() => !sounds.at(-1).stopped")
    page.evaluate("time = 119_900")
    expect(control(control(page, "dark"), "puff")).to_have_text("KA-BLAM!")
    assert not page.evaluate("sounds.at(-1).stopped")


def test_the_corner_mutes_in_one_tap_and_offers_the_volume(page):
    mute, volume = control(page, "mute"), control(page, "volume")
    press(mute)
    expect(page.get_by_text("The sound is off")).to_be_visible()
    assert page.evaluate(LOUDNESS) == 0
    volume.press("ArrowRight")
    expect(mute).to_have_attribute("aria-pressed", "false")
    volume.tap()
    assert page.evaluate(LOUDNESS) == pytest.approx(0.25)
    volume.press("Home")
    expect(mute).to_have_attribute("aria-pressed", "true")
    press(mute)
    expect(volume).to_have_value("5")
    press(control(page, "stop"))
    expect(volume).to_have_css("pointer-events", "none")


def test_a_game_fetches_all_99_and_then_no_sound_waits(still_server, open_device):
    page = arrive(open_device, "about:blank")
    page.add_init_script(SPY_ON_SOUND + "performance.setResourceTimingBufferSize(1000)")
    page.goto(still_server.home_url)
    play_bots(page, "gus")
    page.wait_for_function(
        r"""() => performance.getEntriesByType("resource")
          .filter(({ name }) => /\/\d\d\.mp3$/.test(name)).length === 99"""
    )
    started_at_once = page.evaluate("""async () => {
      const { playKind, openSpeaker } = await pageModule("platform/sound.js");
      await openSpeaker().context.resume();
      sounds = [];
      for (const kind of ["blast", "blast", "gas-mask"]) playKind(kind);
      return sounds.length;
    }""")
    assert started_at_once == 3
