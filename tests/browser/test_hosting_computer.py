import json

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.bare_device import device_at
from tests.browser.pages import control, press
from tests.clients import new_token, post_table


def test_only_the_hosting_computers_front_page_gives_a_seat_back(still_server, open_device):
    wish = {"game": "gus", "name": "Ann", "face": "owl", "bots": ["easy"]}
    code = post_table(still_server.url, new_token(), **wish).json()["code"]
    computer, other = open_device(reduced_motion="reduce"), open_device(reduced_motion="reduce")
    fetched = []
    other.on("request", lambda request: fetched.append(request.url))
    with other.expect_response("**/api/caller"):
        other.goto(still_server.home_url)
    with computer.expect_response("**/api/seat-requests"):
        computer.goto(still_server.url)

    with device_at(still_server, code, new_token()) as phone:
        player = json.loads(phone.recv(20))["seats"][0]["player"]
        phone.send(json.dumps({"type": "ask", "id": "1", "player": player}))
        question = control(computer, "seat-request").filter(has_text=code)
        expect(question).to_contain_text("Ann")
        expect(question.locator('[src*="owl.svg"]')).to_be_visible()
        assert_accessible(computer)
        press(control(question, "yes"))
        while not json.loads(phone.recv(20)).get("seats", [{}])[0].get("mine"):
            pass
        expect(question).to_have_count(0)
    assert [url for url in fetched if url.endswith("/api/seat-requests")] == []
