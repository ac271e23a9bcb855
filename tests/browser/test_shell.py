import json

import pytest
from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.axe import assert_accessible
from tests.browser.company import hand
from tests.browser.gus_player import GusPlayer
from tests.browser.pages import arrive, control, press

COUNT_SOUNDS = """{
  window.sounds = { decoded: 0, started: 0 };
  const count = (owner, method, name) => {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...given) {
      sounds[name]++;
      return real.apply(this, given);
    };
  };
  count(BaseAudioContext, "decodeAudioData", "decoded");
  count(AudioBufferSourceNode, "start", "started");
}"""


def test_a_shared_device_hides_each_hand_until_its_owner_takes_it(quick_server, open_device):
    page = arrive(open_device, quick_server.home_url)
    pages.play_together(page, "gus", ["Ann", "Bob"])
    expect(control(page, "cover")).to_be_visible()
    expect(control(page, "card")).to_have_count(0)
    assert pages.lift_cover(page) == "Ann"
    anns = hand(page)

    page.reload()
    expect(control(page, "cover-name")).to_have_text("Ann")
    expect(control(page, "card")).to_have_count(0)
    pages.lift_cover(page)
    assert hand(page) == anns

    GusPlayer(page, never=["soda"]).play_until('[data-test="cover"]')
    expect(control(page, "card")).to_have_count(0)
    assert pages.lift_cover(page) == "Bob"
    assert hand(page) != anns


def test_the_menu_keeps_clear_of_the_bottom_and_leaving_keeps_the_game(still_server, open_device):
    page = arrive(open_device, still_server.home_url)
    pages.play_bots(page, "gus")
    cards = hand(page)
    for name in ["menu", "rules"]:
        press(control(page, name))
        box = control(page, f"{name}-sheet").bounding_box()
        assert box["y"] + box["height"] <= 640 - 80
        expect(page.locator(":modal")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(control(page, "menu")).to_be_focused()

    press(control(page, "menu"))
    for name in ["relaxed", "one-tap-pump"]:
        press(control(page, name))
        expect(control(page, name)).to_be_checked()
    page.evaluate("history.back()")
    press(control(page, "stay"))
    press(control(page, "menu"))
    press(control(page, "leave"))
    press(control(page, "really-leave"))
    press(control(page, "resume"))
    assert hand(page) == cards
    press(control(page, "menu"))
    expect(control(page, "relaxed")).to_be_checked()
    expect(control(page, "one-tap-pump")).to_be_checked()


def test_the_winner_is_told_and_the_table_can_play_again(instant_server, open_device):
    page = arrive(open_device, instant_server.home_url)
    pages.open_lobby(page, "gus")
    pages.add_bot(page)
    pages.add_bot(page)
    pages.edit_seat(page, 0)
    press(control(page, "remove"))
    pages.start(page)
    expect(control(page, "winner-names")).to_contain_text("wins!", timeout=15_000)
    expect(control(page, "winner-names")).to_be_focused()
    assert_accessible(page)
    first = control(page, "winner").element_handle()
    press(control(page, "rematch"))
    first.wait_for_element_state("hidden")
    press(control(page, "change-players"))
    expect(control(page, "seat")).to_have_count(2)


def test_a_link_that_dies_silently_is_noticed_and_a_resent_command_counts_once(
    quick_server, open_device
):
    sent, deaf = [], set()

    def relay(socket):
        server, number = socket.connect_to_server(), len(sent)
        sent.append([])

        def pass_on(text):
            message = json.loads(text)
            if message["type"] == "add-bot":
                sent[number].append(message["id"])
                deaf.add(0)
            server.send(text)

        socket.on_message(pass_on)
        server.on_message(lambda text: number in deaf or socket.send(text))

    page = open_device(reduced_motion="reduce")
    page.clock.install()
    page.route_web_socket("**/ws", relay)
    page.goto(quick_server.home_url)
    pages.open_lobby(page, "gus")
    press(control(page, "add-bot"))
    expect(control(page, "seat")).to_have_count(1)
    page.clock.run_for(7000)
    expect(control(page, "seat")).to_have_count(2)
    pages.add_person(page)
    expect(control(page, "seat")).to_have_count(3)
    assert len(sent[0]) == 1
    assert sent[1] == sent[0]


LATE_PICTURE = """async () => {
  const { drawing } = await pageModule("ui/dom.js");
  return document.body.appendChild(drawing("pages/cd/icon-192.png", "icon"));
}"""


def test_the_page_says_when_the_server_is_gone_and_returns_to_its_seat(start_server, open_device):
    server = start_server(pace=100, seed=1)
    page = arrive(open_device, server.home_url, expect_errors=["net::ERR_", "WebSocket"])
    pages.play_bots(page, "gus")
    cards = hand(page)
    server.kill()
    expect(control(page, "banner")).to_contain_text("Lost the link")
    expect(control(page, "banner").locator("img")).not_to_have_js_property("naturalWidth", 0)
    late = page.evaluate_handle(LATE_PICTURE).as_element()
    late.wait_for_element_state("hidden")
    server.start()
    expect(control(page, "banner")).to_have_count(0)
    late.wait_for_element_state("visible")
    assert hand(page) == cards


def test_a_wrong_code_is_explained_with_a_way_home(quick_server, open_device):
    page = arrive(open_device, f"{quick_server.home_url}/t/BCDF")
    expect(control(page, "trouble")).to_contain_text("no table with that code")
    press(control(page, "home"))
    expect(control(page, "front")).to_be_visible()


@pytest.mark.sounds
def test_sounds_load_only_behind_a_board_and_only_a_few_at_once(still_server, open_device):
    page = open_device(reduced_motion="reduce")
    page.add_init_script(COUNT_SOUNDS)
    page.goto(still_server.home_url)
    pages.open_lobby(page, "gus")
    pages.add_bot(page)
    assert page.evaluate("sounds.decoded") == 0
    pages.start(page)
    # Fourteen effects, and a take of each of the fifteen kinds.
    page.wait_for_function("() => sounds.decoded === 29")

    # Counted in one task, so that none of the board's own sounds comes between.
    count_round_click = "mute => [sounds.started, (mute.click(), sounds.started)]"
    before, after = control(page, "mute").evaluate(count_round_click)
    expect(control(page, "mute")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("sounds.started") == before == after
    press(control(page, "mute"))
    page.wait_for_function("before => sounds.started > before", arg=before)
