import errno
import os
from pathlib import Path

from benchmarks.load.classroom import limited_server, reload_at_once
from tests.clients import Client, new_token
from whoopee.server import files, joined
from whoopee.server.limits import Limits
from whoopee.service import client_files
from whoopee.service.rates import Rate

PAGE = [f"/web/{name}" for name in client_files.names() if name.startswith("ui/")][:12]


async def test_a_class_reloads_at_once_with_no_set_up(tmp_path):
    with limited_server(tmp_path, soft=64, hard=1024) as server:
        reload = await reload_at_once(server.url, 8, PAGE)
    assert (reload.devices, reload.failures) == (40, [])


async def test_with_too_few_files_devices_take_turns_and_the_host_is_told(tmp_path):
    with limited_server(tmp_path, soft=160, hard=160) as server:
        reload = await reload_at_once(server.url, 7, PAGE)
        assert server.take_log("open only 160 files") == 1
        assert server.take_log("Devices are having to wait") == 1
    assert reload.failures == []


async def test_a_file_that_cannot_be_opened_is_logged_and_is_not_a_404(
    serve_here, monkeypatch, caplog
):
    def run_out(path):
        raise OSError(errno.EMFILE, os.strerror(errno.EMFILE))

    http = await serve_here(Limits())
    files._from_disk.cache_clear()
    monkeypatch.setattr(joined, "_joined", joined.Joined())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", run_out)
        assert [(await http.get(it)).status_code for it in ("/", "/web/main.js")] == [503, 503]
    assert "Could not read main.js: Too many open files." in caplog.messages
    assert (await http.get("/web/main.js")).is_success


async def test_wrong_codes_spare_a_class_its_own_tables_and_help_no_guesser(serve_here):
    http = await serve_here(Limits(wrong_codes=Rate(2, 0), near_misses=Rate(3, 0)))
    url, elsewhere = str(http.base_url), {"x-forwarded-for": "192.0.2.7"}

    async def status(path, headers=None):
        return (await http.get(path, headers=headers)).status_code

    async def new_table():
        bearer = {"authorization": f"Bearer {new_token()}"}
        return (await http.post("/api/tables", json={"game": "gus"}, headers=bearer)).json()["code"]

    ours, theirs = await new_table(), await new_table()
    tv = await Client(url, ours, screen=True).join()
    for headers in (None, elsewhere):
        assert [await status("/api/tables/AAAA", headers) for _ in range(3)] == [404, 404, 429]
    assert await status(f"/t/{ours}/qr.svg") == await status(f"/api/tables/{ours}") == 200
    classmate = await Client(url, ours).join()
    assert await status(f"/api/tables/{ours}", elsewhere) == 429

    assert [await status(f"/api/tables/{theirs}") for _ in range(3)] == [429] * 3
    assert await status(f"/api/tables/{ours}") == 429
    assert await status(f"/api/tables/{ours}", {"authorization": f"Bearer {tv.token}"}) == 200
    returned = await Client(url, ours, tv.token, screen=True).join()
    for client in (tv, classmate, returned):
        await client.close()
