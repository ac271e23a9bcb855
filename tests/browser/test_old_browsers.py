"""Browsers at the floor and below it, and who is blamed for a failure."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.pages import control, press

LIKE_CHROMIUM_85 = """{
  for (const type of [Element, DocumentFragment]) delete type.prototype.replaceChildren;
  for (const type of [Array, String]) delete type.prototype.at;
  delete HTMLElement.prototype.inert;
  delete AbortSignal.timeout;
  delete window.reportError;
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (options?.signal) options = { ...options, signal: undefined };
    addEventListener.call(this ?? window, type, listener, options);
  };
  CSS.supports = () => false;
}"""
TRY_WHAT_IS_SUPPLIED = """async () => {
  const box = document.body.appendChild(document.createElement("div"));
  const button = document.createElement("button");
  let [heard, clicks] = [0, 0];
  box.append("old");
  box.replaceChildren(button, "new");
  const life = new AbortController();
  addEventListener("parp", () => heard++, { signal: life.signal });
  dispatchEvent(new Event("parp"));
  life.abort();
  dispatchEvent(new Event("parp"));
  button.onclick = () => clicks++;
  const states = [];
  for (const inert of [true, false]) {
    box.inert = inert;
    await null;
    button.click();
    states.push([clicks, box.getAttribute("aria-hidden")]);
  }
  button.focus();
  return [box.innerHTML, [1, 2].at(-1), heard, states, button.matches(":focus-visible")];
}"""
VIDEO = "document.querySelector('video')"


def test_a_browser_at_the_floor_is_given_what_it_lacks(still_server, open_device):
    page = open_device()
    page.add_init_script(LIKE_CHROMIUM_85)
    page.goto(still_server.home_url)
    press(control(page, "game-fart"))
    press(control(page, "play-bots"))
    control(page, "card").first.wait_for()
    assert page.evaluate(TRY_WHAT_IS_SUPPLIED) == [
        "<button></button>new",
        2,
        1,
        [[0, "true"], [1, None]],
        True,
    ]


@pytest.mark.parametrize("lacks", ["String.prototype.replaceAll", "window.HTMLDialogElement"])
def test_an_older_one_is_told_what_to_do_and_goes_no_further(still_server, open_device, lacks):
    page = open_device()
    page.add_init_script(f"delete {lacks}; onerror = () => true")
    page.goto(still_server.home_url)
    expect(control(page, "too-old")).to_contain_text("HDMI cable")
    expect(control(page, "too-old")).to_have_css("text-align", "center")
    expect(page.locator("html")).not_to_have_attribute("data-heard-from-main", "")
    expect(page.get_by_role("main")).to_have_count(1)


def test_only_what_did_not_arrive_is_blamed_on_the_wi_fi(still_server, open_device):
    page = open_device(expect_errors=["TypeError", "Failed to load resource"])
    page.goto(still_server.home_url)
    control(page, "front").wait_for()
    page.route("**/dropped*", lambda route: route.abort())
    page.route("**/crashed", lambda route: route.fulfill(status=500, body="Oh no"))
    page.route("**/proxied", lambda route: route.fulfill(status=502, body="Bad gateway"))
    page.route(
        "**/ours.js", lambda route: route.fulfill(content_type="text/javascript", body="null.a")
    )
    said = page.evaluate("""async () => {
      const { loadingFailed } = await pageModule("ui/trouble.js");
      const { loadJson } = await pageModule("platform/files.js");
      const { request } = await pageModule("platform/request.js");
      const loading = (work) => work.catch((error) => loadingFailed(error).textContent);
      const asking = (path) => request(path).catch((error) => error.message);
      const said = {
        "dropped import": await loading(import("/dropped.js")),
        "dropped file": await loading(loadJson("dropped.json")),
        "dropped request": await asking("dropped"),
        "proxy": await asking("proxied"),
        "faulty module": await loading(import("/ours.js")),
        "faulty server": await asking("crashed"),
      };
      window.AbortController = undefined;
      return { ...said, "faulty request": await asking("healthz") };
    }""")
    assert len(said) == 7
    for cause, words in said.items():
        assert ("the game itself" if "faulty" in cause else "Wi-Fi") in words, cause


def test_on_plain_http_a_video_keeps_the_screen_on_until_the_page_is_left(
    still_server, open_device
):
    page = open_device(360, 640, touch=True)
    page.goto(still_server.home_url)
    press(control(page, "extra-score-pad"))
    page.wait_for_function(f"() => {VIDEO}?.currentTime > 0")
    assert page.evaluate(f"{VIDEO}.webkitAudioDecodedByteCount > 0 && {VIDEO}.muted")
    assert page.locator("video").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    assert_accessible(page)
    page.evaluate(f"{VIDEO}.playbackRate = 8")
    page.wait_for_function(f"() => {VIDEO}.currentTime > 3")
    page.wait_for_function(f"() => {VIDEO}.currentTime < 3 && !{VIDEO}.paused")
    page.go_back()
    page.wait_for_function(f"() => {VIDEO}.paused")
