"""For those who listen, use a keyboard, or have never played."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.company import Company, choose, hand, open_players
from tests.browser.gus_player import GusPlayer
from tests.browser.pages import arrive, control, press
from tests.browser.player import PLAYABLE

# The cloud voice is first and the default, and the local one loads late.
VOICES = """{
  localStorage["whoopee.readAloud"] = "true";
  window.voices = [{ name: "cloud", lang: "en-GB", localService: false, default: true }];
  window.loadVoice = () => voices.push({ name: "local", lang: "en-US", localService: true });
  window.spoken = [];
  window.queued = 0;
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices,
    cancel: () => (queued = 0),
    speak: ({ text, voice, volume }) => (queued++, spoken.push([text, voice.name, volume])),
  } });
}"""
SAY = """async (settings) => {
  const { prefs } = await pageModule("platform/prefs.js");
  for (const [key, value] of Object.entries(settings)) prefs.set(key, value);
  return (await pageModule("platform/voice.js")).say("Parp");
}"""
QUICK_NEWS = """async () => {
  const line = document.querySelector("prompt-line");
  const log = document.querySelector('[role="log"][data-test="announced"]');
  log.replaceChildren();
  for (const scene of [["one", "two"], ["three"], ["three"]]) {
    line.prompt("Go!", null);
    line.happened(...scene);
    await null;
  }
  for (const _ of "12") line.refuse("No!", null);
  line.clearRefusal();
  await null;
  return [...log.children].map((each) => each.textContent);
}"""
COVERED_CONTROLS = """(hint) => {
  const a = hint.getBoundingClientRect();
  return [...document.querySelectorAll("button")].filter((control) => {
    const b = control.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map((control) => control.outerHTML);
}"""
HOST_NEWS = """async () => {
  await pageModule("pages/table/page.js");
  const { Notices } = await pageModule("table/people/notices.js");
  const notices = new Notices();
  notices.tell({ text: "You're the host now!", icon: "crown" });
  document.querySelector("main").append(notices.element.cloneNode(true));
}"""
FART_TIPS = """async (scene) => (await pageModule("games/fart/game.js")).tutorial.tips
  .filter((tip) => tip.due(scene)).map((tip) => tip.id)"""
MOVING = """() => document.getAnimations()
  .filter((each) => each.playState === "running" && each.effect.getTiming().duration)
  .map((each) => each.effect.target.outerHTML)"""


def expect_tip(page, name):
    hint = page.locator(f'[data-hint="{name}"]')
    assert hint.evaluate(COVERED_CONTROLS) == []
    expect(hint).to_have_css("pointer-events", "none")


def test_only_a_local_voice_reads_aloud_even_beside_a_tv_and_it_names_no_card(company):
    company.tv()
    bob = company.phone("Bob", lambda page: page.add_init_script(VOICES))
    assert bob.evaluate(SAY, {}) is False
    assert bob.evaluate("spoken") == []
    bob.evaluate("loadVoice()")
    foods = hand(bob)
    GusPlayer(bob).tap('[data-test="card"]')
    bob.wait_for_function("() => spoken.some(([text]) => text.includes('your turn'))")
    company.command("Ann", "set", paused=True)
    bob.wait_for_function("() => spoken.some(([text]) => text.includes('is paused'))")
    spoken = bob.evaluate("spoken")
    assert {voice for _, voice, _ in spoken} == {"local"}
    assert not any(food in text.lower() for text, _, _ in spoken for food in foods)

    bob.evaluate("spoken.length = 0")
    for settings in {"readAloud": False, "volume": 0.3}, {}:
        assert bob.evaluate(SAY, settings)
    assert bob.evaluate("queued") == 1
    assert bob.evaluate(SAY, {"muted": True})
    assert bob.evaluate("[queued, spoken]") == [0, [["Parp", "local", 0.3]] * 2]


def test_a_screen_reader_is_told_everything_in_order_and_nothing_twice(company):
    ann = company.phone("Ann")
    expect(control(ann, "announced")).to_contain_text("Pick a food")
    assert ann.evaluate(QUICK_NEWS) == ["one", "two", "Go!", "three", "No!", "No!"]


def test_gus_teaches_each_tip_once_and_only_to_a_player(company):
    watcher = company.phone(hints=True)
    ann = company.phone("Ann", hints=True)
    expect_tip(ann, "feed")
    ann.keyboard.press("Shift")
    assert not control(ann, "hint").count()
    assert ann.evaluate("localStorage['whoopee.hintsSeen']") == '"gus/feed"'
    GusPlayer(ann).tap(PLAYABLE)
    expect_tip(ann, "pump")
    bob = company.phone("Bob", hints=True)
    GusPlayer(ann).pull(1, 0)
    expect_tip(bob, "soda")
    bob.keyboard.press("Shift")
    # A soda is still possible, and would come first if it had not been seen.
    expect_tip(bob, "belly")
    expect(control(watcher, "belly")).to_have_text("1")
    assert not control(watcher, "hint").count()
    assert watcher.evaluate("localStorage['whoopee.hintsSeen']") is None


def test_the_keyboard_goes_from_the_cover_along_the_hand_and_through_the_sheets(company):
    ann = company.phone("Ann")
    keys = ann.keyboard

    def use(name):
        control(ann, name).first.focus()
        keys.press("Enter")

    use("menu")
    use("players")
    expect(control(ann, "players-sheet").locator("h2")).to_be_focused()
    use("play-here")
    use("yes")
    expect(control(ann, "menu")).to_be_focused()
    ann.reload()
    expect(control(ann, "cover")).to_be_focused()
    assert_accessible(ann)
    keys.press("Enter")
    hand(ann)
    expect(control(ann, "card").first).to_be_focused()
    expect(control(ann, "card").first).to_have_accessible_name(re.compile(r"^\w.*, \d pump"))
    for key, at in ("ArrowRight", 1), ("End", 4), ("ArrowRight", 0), ("ArrowLeft", 4):
        keys.press(key)
        expect(control(ann, "card").nth(at)).to_be_focused()

    company.command("Ann", "set", paused=True)
    expect(control(ann, "unpause")).to_be_focused()
    assert_accessible(ann)
    keys.press("Enter")
    expect(control(ann, "card").last).to_be_focused()

    use("react")
    keys.press("Tab")
    expect(control(ann, "reaction").first).to_be_focused()
    assert_accessible(ann)
    keys.press("Escape")
    expect(control(ann, "react")).to_be_focused()
    assert ann.evaluate(MOVING) == []


def test_axe_finds_a_planted_fault_and_none_on_the_way_in(still_server, open_device):
    page = arrive(open_device, still_server.home_url)
    press(control(page, "have-code"))
    control(page, "code-box").wait_for()
    assert_accessible(page)
    page.goto(f"{still_server.home_url}/t/ZZZZ")
    control(page, "trouble").wait_for()
    assert_accessible(page)
    page.evaluate("document.body.prepend(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_axe_finds_nothing_round_a_game(company):
    late = company.phone()
    expect(control(late, "watching")).to_be_visible()
    assert_accessible(late)
    press(control(late, "join-in"))
    choose(late, 2, "take-over")
    control(late, "name").wait_for()
    assert_accessible(late)
    pages.join(late, "Zed")
    company.command("Ann", "remove", player="p2")
    company.command("Ann", "remove", player="p1")
    open_players(late)
    control(late, "lock").wait_for()
    assert_accessible(late)
    press(control(late, "invite"))
    control(late, "link").wait_for()
    assert_accessible(late)


def test_the_players_sheet_opens_for_the_first_time_with_the_network_gone(company):
    # A new tab, as a lent one may have the sheet's files from another test.
    ann = company.phone("Ann", expect_errors=["net::ERR"], service_workers="allow")
    hand(ann)
    ann.context.set_offline(True)
    open_players(ann)
    expect(control(ann, "player")).to_have_count(3)


def test_news_in_the_lobby_covers_no_control(still_server, open_device):
    ann = arrive(open_device, still_server.home_url)
    pages.open_lobby(ann, "gus")
    control(ann, "company").wait_for(state="attached")
    ann.evaluate(HOST_NEWS)
    for width, height in (360, 640), (640, 360), (1024, 768):
        ann.set_viewport_size({"width": width, "height": height})
        assert control(ann, "news").evaluate(COVERED_CONTROLS) == []


def test_every_tip_of_fart_is_due_at_its_moment_only(still_server, open_device):
    company = Company(still_server, open_device, "fart", bots=0)
    ann = company.phone("Ann", hints=True)
    expect_tip(ann, "match")

    def due(*legal_moves, turn=0):
        view = {"phase": "turn", "turn": turn, "legal_moves": legal_moves}
        return ann.evaluate(FART_TIPS, {"front": 0, "view": view})

    assert due("play red-puff-puff", "draw") == ["match"]
    assert due("draw") == ["draw"]
    assert due("last-fart", turn=1) == ["last-fart"]
    assert due("call-out 1", turn=2) == ["catch"]
    assert due(turn=1) == []
