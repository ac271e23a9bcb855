from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.pages import arrive, control, press


def test_a_family_sets_the_table_and_the_youngest_starts(start_server, open_device):
    page = arrive(open_device, start_server().home_url)
    pages.open_lobby(page, "fart")
    press(control(page, "start"))
    expect(control(page, "refusal")).to_contain_text("at least 2")
    expect(control(page, "refusal").locator("img")).to_be_visible()

    pages.edit_seat(page, 0)
    press(control(page, "relaxed"))
    pages.save_seat(page, "<b>Sam</b>")
    expect(page.get_by_alt_text("Relaxed")).to_have_count(1)
    press(control(page, "add-person"))
    press(page.get_by_role("button", name="owl"))
    pages.save_seat(page)
    pages.add_bot(page, "medium")
    expect(control(page, "seat").last).to_contain_text("Medium")
    pages.edit_seat(page, 2)
    press(control(page, "remove"))
    expect(control(page, "seat-name")).to_have_text(["<b>Sam</b>", "Hoot"])
    pages.edit_seat(page, 0)
    press(control(page, "later"))
    pages.save_seat(page)
    expect(control(page, "seat-name")).to_have_text(["Hoot", "<b>Sam</b>"])

    expect(control(page, "youngest").first).to_be_hidden()
    press(page.get_by_role("button", name="Gassy Gus"))
    press(control(page, "youngest").last)
    pages.start(page)
    expect(control(page, "cover-name")).to_have_text("<b>Sam</b>")


def test_a_guest_keeps_what_they_type_and_has_none_of_the_hosts_controls(start_server, open_device):
    host = arrive(open_device, start_server().home_url)
    pages.open_lobby(host, "gus")
    guest = arrive(open_device, host.url)
    press(control(guest, "add-person"))
    control(guest, "name").fill("sam ")
    pages.edit_seat(host, 0)
    pages.save_seat(host, "Sam")
    expect(control(guest, "seat-name")).to_have_text(["Sam"])
    expect(control(guest, "name")).to_be_focused()

    guest.keyboard.press("Enter")
    expect(control(control(guest, "editor"), "refusal")).to_contain_text("already called Sam")
    expect(control(guest, "name")).to_have_value("sam ")
    pages.save_seat(guest, "שרה")
    expect(control(host, "seat-name")).to_have_text(["Sam", "שרה"])

    expect(control(guest, "waiting")).to_contain_text("Sam")
    for name in ["start", "add-bot"]:
        expect(control(guest, name)).to_be_hidden()
    for name in ["seat", "game", "youngest"]:
        expect(control(guest, name).first).to_be_disabled()
    pages.start(host)
    expect(control(guest, "card").first).to_be_visible()
