"""The family password, against every route that the app has."""

import io
import re

import pytest
import segno
from websockets.exceptions import InvalidStatus

from tests.clients import Client, new_token
from tests.server.routes import requests_for
from whoopee.server.keys import Keys
from whoopee.server.limits import Limits
from whoopee.server.password.guesses import Guesser
from whoopee.server.password.secret import FILE_NAME, secret_in
from whoopee.server.site import SITE
from whoopee.service.rates import Rate

PASSWORD = "crème brûlée & beans"
SECRET = bytes(32)
KEYS = Keys(PASSWORD, SECRET)
PAGE = {"accept": "text/html,*/*"}
FAMILY = {"cookie": f"whoopee-family={KEYS.for_family()}"}
FOR_ANYONE = {"/healthz", "/sign-in"}


@pytest.fixture
async def http(serve_here):
    return await serve_here(Limits(), keys=KEYS)


def as_guest(key):
    return {"cookie": f"whoopee-guest={key}"}


async def new_table(http, family=FAMILY):
    """Its code, and the key in its link."""
    token = new_token()
    headers = {"authorization": f"Bearer {token}", **family}
    code = (await http.post("/api/tables", json={"game": "gus"}, headers=headers)).json()["code"]
    host = await Client(str(http.base_url), code, token).join(additional_headers=family)
    await host.close()
    page, key = host.table["link"].split("#key=")
    assert page == f"http://home.test/t/{code}"
    return code, key


async def sign_in(http, password, **headers):
    http.cookies.clear()
    return await http.post("/sign-in", data={"password": password}, headers=headers)


async def opened(http, code, headers):
    async def status(method, path):
        http.cookies.clear()
        return (await http.request(method, path, headers=headers)).status_code

    return {route for route, asked in requests_for(http.app, code) if await status(*asked) != 401}


async def test_a_stranger_gets_only_the_sign_in_page_and_the_health_check(http):
    code, _ = await new_table(http)
    # All that a tunnel need send to look like the hosting computer, if it adds no header.
    hosting_computer = {"origin": str(http.base_url), "authorization": f"Bearer {new_token()}"}
    caller = await http.get("/api/caller", headers=hosting_computer | FAMILY)
    assert caller.json() == {"hosting_computer": True}
    for headers in ({}, PAGE, hosting_computer):
        assert await opened(http, code, headers) == FOR_ANYONE
    for path in ("/no/such/page", "/healthz/", "/sign-in/", "/healthz/%2e%2e/cd", "/CD"):
        assert (await http.get(path)).json()["reason"] == "password-needed"
    with pytest.raises(InvalidStatus, match="401"):
        await Client(str(http.base_url), code).open()


async def test_a_stranger_cannot_tell_which_tables_there_are(http):
    code, _ = await new_table(http)
    real, made_up = [await http.get(f"/t/{it}", headers=PAGE) for it in (code, "XXXX")]
    assert (real.status_code, real.content) == (made_up.status_code, made_up.content)


async def test_the_sign_in_page_needs_no_other_file_and_is_never_kept(http):
    page = await http.get("/cd", headers=PAGE)
    assert (page.status_code, page.headers["cache-control"]) == (401, "no-store")
    assert "unsafe" not in page.headers["content-security-policy"]
    addresses = re.findall(r'(?:src=|<link [^>]*href=|url\()"(.{5})', page.text)
    assert set(addresses) == {"data:"}


async def test_the_password_opens_every_route_and_is_in_no_answer(http):
    code, _ = await new_table(http)
    assert (await sign_in(http, "beans")).json()["reason"] == "wrong-password"
    assert not http.cookies
    answer = await sign_in(http, " cre\u0300me brûlée & beans ")
    cookies = answer.headers.get_list("set-cookie")
    assert all("HttpOnly" in it and "SameSite=Lax" in it and "Secure" not in it for it in cookies)
    assert "beans" not in str(answer.headers) + answer.text
    family = {"cookie": f"whoopee-family={http.cookies['whoopee-family']}"}
    # A token that is too short would be a 401 of its own.
    family |= {"authorization": f"Bearer {new_token()}", "origin": "http://spares-the-pdf.test"}
    assert await opened(http, code, family) == {route for route, _ in requests_for(http.app, code)}


async def test_each_visit_renews_the_cookie_which_over_https_goes_nowhere_else(http):
    page = await http.get("/", headers=FAMILY | PAGE | {"x-forwarded-proto": "https"})
    [cookie] = (it for it in page.headers.get_list("set-cookie") if "whoopee-family" in it)
    assert "Secure" in cookie
    assert "Max-Age=34560000" in cookie


async def test_a_guests_key_opens_that_table_and_the_clients_files_and_nothing_else(http):
    (code, key), (other, _) = await new_table(http), await new_table(http)
    guest = as_guest(key) | {"authorization": f"Bearer {new_token()}"}
    files = await opened(http, other, guest) - FOR_ANYONE
    routes = {route for route, _ in requests_for(http.app, code)}
    clients_files = {route for route in routes if route.startswith("/web/")}
    assert files == clients_files | {"/offline.js", "/api/games/{game}"}
    its_own = {route for route in routes if "{code}" in route}
    assert await opened(http, code, guest) - FOR_ANYONE - files == its_own
    bot = await Client(str(http.base_url), code).join(additional_headers=as_guest(key))
    assert (await bot.command("sit", name="Bot", face="owl"))["type"] == "ok"
    await bot.close()


async def test_a_key_that_is_changed_or_misplaced_opens_nothing(http):
    (code, key), (other, _) = await new_table(http), await new_table(http)
    badge = KEYS.new_badge()
    for cookie in (
        f"whoopee-guest={key.replace(code, other, 1)}",
        f"whoopee-guest={other}",
        f"whoopee-family={key}",
        f"whoopee-family={badge}; whoopee-guest={badge}; whoopee-badge={badge}",
        "whoopee-family=family.; whoopee-guest=~~.\xe9",
    ):
        assert await opened(http, other, {"cookie": cookie.encode("latin-1")}) == FOR_ANYONE


async def test_a_browser_trades_keys_for_a_cookie_and_is_shown_the_way_back(http):
    tables = [await new_table(http), await new_table(http)]
    for _, key in tables:
        assert (await http.post("/sign-in", data={"key": key})).is_success
    for code, _ in tables:
        assert (await http.get(f"/t/{code}", headers=PAGE)).is_success
    assert f'href="/t/{tables[1][0]}"' in (await http.get("/", headers=PAGE)).text


async def test_the_qr_code_holds_the_key(http):
    code, key = await new_table(http)
    expected = io.BytesIO()
    drawn = segno.make_qr(f"http://home.test/t/{code}#key={key}", error="m")
    drawn.save(expected, kind="svg", dark="#2b1b3d", light="#fff", omitsize=True)
    elsewhere = {"at": "http://elsewhere.test"}
    picture = await http.get(f"/t/{code}/qr.svg", params=elsewhere, headers=FAMILY)
    assert picture.content == expected.getvalue()


async def test_a_key_does_not_open_a_later_table_with_the_same_letters(http, monkeypatch):
    monkeypatch.setattr("whoopee.tables.codes.new_code", lambda: "BCDF")
    _, old = await new_table(http)
    hall = http.app[SITE].hall
    await hall.live.pop("BCDF").close()
    await hall.store.delete("BCDF")
    assert (await http.get("/t/BCDF", headers=as_guest(old))).status_code == 401
    _, new = await new_table(http)
    assert (await http.get("/t/BCDF", headers=as_guest(old))).status_code == 401
    assert (await http.post("/sign-in", data={"key": old})).json()["reason"] == "wrong-key"
    assert (await http.get("/t/BCDF", headers=as_guest(new))).is_success


async def test_keys_outlast_a_restart_but_not_the_password(serve_here, http):
    code, key = await new_table(http)
    for password, status in ((PASSWORD, 200), ("another one", 401)):
        again = await serve_here(Limits(), keys=Keys(password, SECRET))
        for headers in (FAMILY, as_guest(key)):
            assert (await again.get(f"/t/{code}", headers=headers)).status_code == status


def test_each_server_keeps_a_secret_of_its_own(tmp_path):
    first = secret_in(tmp_path)
    assert secret_in(tmp_path) == first
    assert (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0
    (tmp_path / FILE_NAME).write_bytes(first[:5])
    assert len(second := secret_in(tmp_path)) == len(first)
    assert not Keys(PASSWORD, second).is_familys(Keys(PASSWORD, first).for_family())


async def test_one_guesser_is_stopped_and_stops_nobody_else(serve_here):
    http = await serve_here(Limits(wrong_passwords=Rate(2, 0)), keys=KEYS)
    tries = [("7", PASSWORD)] * 3 + [("7", "a"), ("7", "b"), ("7", PASSWORD), ("8", PASSWORD)]
    statuses = [
        (await sign_in(http, typed, **{"x-forwarded-for": f"192.0.2.{at}"})).status_code
        for at, typed in tries
    ]
    assert statuses == [200, 200, 200, 403, 403, 429, 200]


async def test_forged_addresses_gain_little_and_shut_out_no_device_that_was_ever_let_in(serve_here):
    http = await serve_here(Limits(wrong_passwords_in_all=Rate(3, 0)), keys=KEYS)
    _, key = await new_table(http)
    forged = [{"x-forwarded-for": f"192.168.1.{n}"} for n in range(5)]
    forged[4]["cookie"] = "whoopee-badge=made.up"
    statuses = [(await sign_in(http, "guess", **headers)).status_code for headers in forged]
    assert statuses == [403, 403, 403, 429, 429]
    earlier = Keys("the old password", SECRET).new_badge()
    assert (await sign_in(http, PASSWORD, cookie=f"whoopee-badge={earlier}")).is_success
    # A new device gets there by a table's link.
    assert (await sign_in(http, PASSWORD)).status_code == 429
    await http.post("/sign-in", data={"key": key})
    assert (await http.post("/sign-in", data={"password": PASSWORD})).is_success


def test_one_address_alone_cannot_use_up_what_all_may_guess():
    each, everyone = Limits().wrong_passwords, Limits().wrong_passwords_in_all
    assert each.burst < everyone.burst
    assert each.per_second < everyone.per_second


@pytest.mark.parametrize(
    ("address", "through_proxy", "guesser"),
    [
        ("192.168.1.7", False, ("at home", "192.168.1.7")),
        ("::ffff:192.168.1.7", False, ("at home", "192.168.1.7")),
        ("192.168.1.7", True, ("anyone", "192.168.1.7")),
        ("192.0.2.7", False, ("anyone", "192.0.2.7")),
        ("2001:db8:0:1:a:b:c:d", True, ("anyone", "2001:db8:0:1::/64")),
        ("whatever", True, ("anyone", "unknown")),
    ],
)
def test_who_shares_an_allowance(address, through_proxy, guesser):
    assert Guesser.of(None, address, through_proxy) == guesser


async def test_a_bad_form_is_refused_and_another_sites_is_told_the_option(http, caplog):
    for body, status in ((b"", 403), (b"password=%ff\xff&&=", 403), (b"x" * 20_000, 413)):
        assert (await http.post("/sign-in", content=body)).status_code == status
    assert (await http.get("/sign-in", params={"password": PASSWORD})).cookies == {}
    foreign = await sign_in(http, PASSWORD, origin="https://games.test")
    assert (foreign.status_code, http.cookies) == (403, {})
    assert "--public-url" in foreign.json()["message"]
    assert "--public-url" in caplog.text
    assert "beans" not in caplog.text


async def test_without_a_password_nothing_asks_for_one_or_sets_a_cookie(serve_here):
    http = await serve_here(Limits())
    assert (await http.get("/", headers=PAGE)).is_success
    assert (await http.get("/sign-in", headers=PAGE)).status_code == 404
    assert not http.cookies
