"""Whoopee under Wine, from `play.cmd`. See docs/install.md for what this does not show."""

import re
import shutil
import socket
import struct
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest

from tests.clients import HTTP, Client, get, new_token, post_table
from tests.windows.wine import ROOT, Wine, windows_path

pytestmark = pytest.mark.slow

FILES = ("play.cmd", "pyproject.toml", "README.md", "LICENSE", "scripts/make_venv.py")
SHARE = r"\\attic\games\Zoë"
START_SECONDS = 900
STAY_AWAKE = "from wakepy import keep\nwith keep.running() as mode: print(mode.active)"


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    wine = Wine(tmp_path_factory.mktemp("windows"))
    yield wine
    wine.kill()


@pytest.fixture
def folder(tmp_path):
    """Code page 1252 has no Ł, nor any letter for its second byte in UTF-8."""
    folder = tmp_path / "Zoë and Łucja (1)"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "scripts").mkdir()
    for name in FILES:
        shutil.copyfile(ROOT / name, folder / name)
    return folder


def play(folder, *arguments):
    return ["cmd", "/c", "call", windows_path(folder / "play.cmd"), *arguments]


@contextmanager
def serving(wine, folder):
    """Gives its address and the lines that it has said, and kills it afterwards."""
    arguments = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--data", SHARE]
    server, said = wine.start(*play(folder, *arguments)), []

    def listen():
        for line in server.stdout:
            said.append(line.decode("cp1252", errors="replace"))

    threading.Thread(target=listen, daemon=True).start()
    try:
        deadline = time.monotonic() + START_SECONDS
        while "Ctrl-C" not in (text := "".join(said)):
            assert server.poll() is None, text
            assert time.monotonic() < deadline, text
            time.sleep(0.1)
        yield re.search(r"http://\S+", text)[0], said
    finally:
        wine.kill()
        server.wait(60)
    assert not re.search("Traceback|WARNING:|ERROR:", "".join(said).partition("Ctrl-C")[2]), said


def hang_up_on(url):
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


async def play_a_round(client):
    """Until the bot has had its turn, and it is this player's again."""
    began = client.play["sights"][0]["view"]["turn_number"]
    while True:
        sight = client.play["sights"][0]
        if sight["cues"] and sight["view"]["turn_number"] >= began + 2:
            return
        if sight["cues"]:
            move, cue = next(iter(sight["cues"].items()))
            await client.command("move", seat=0, move=move, cue=cue)
        else:
            await client.until("play")


async def test_it_sets_up_plays_is_killed_and_resumes_from_a_network_path(wine, folder, tmp_path):
    (wine.prefix / "dosdevices/unc/attic").mkdir(parents=True)
    (wine.prefix / "dosdevices/unc/attic/games").symlink_to(tmp_path)
    token = new_token()
    with serving(wine, folder) as (url, said):
        assert "will play, but not print" in "".join(said)
        for _ in range(50):
            hang_up_on(url)
        assert "Whoopee" in get(url).raise_for_status().text
        code = post_table(url, token, game="gus", name="Łucja", bots=["hard"]).json()["code"]
        before = await Client(url, code, token).join()
        await play_a_round(before)
        deck = "name,copies,pumps\nPiña,30,4\n".encode("cp1252")
        read = HTTP.post(f"{url}/api/games/gus/deck", content=deck)  # In a process of its own.
        assert read.json()["cards"][0]["name"] == "Piña"
    assert (tmp_path / "Zoë/whoopee.sqlite3-wal").exists(), "It had time to stop tidily."

    with serving(wine, folder) as (url, said):
        assert "Setting up" not in "".join(said)
        after = await Client(url, code, token).join()
        assert after.play["sights"][0]["view"] == before.play["sights"][0]["view"]
        await play_a_round(after)
        await after.close()
        assert code in wine.run(*play(folder, "tables", "--data", SHARE))[1]
        status, text = wine.run(*play(folder, "backup", "my copy", "--data", SHARE), cwd=folder)
        assert status == 0, text
        assert code.encode() in (folder / "my copy").read_bytes()
        python = windows_path(folder / ".venv/Scripts/python.exe")
        assert wine.run(python, "-c", STAY_AWAKE) == (0, "True\r\n")


def test_with_only_the_stores_python_it_says_what_to_get_and_waits(wine, folder, tmp_path):
    (tmp_path / "python.bat").write_bytes(b"@echo Python was not found\r\n@exit /b 9009\r\n")
    window = wine.start(*play(folder), path=[tmp_path])
    assert b"needs Python 3.11" in window.stdout.readline()
    assert b"python.org/downloads" in window.stdout.readline()
    with pytest.raises(subprocess.TimeoutExpired):
        window.wait(1)
    window.communicate(b"\n", timeout=60)
    assert window.returncode == 1


@pytest.mark.parametrize(("tool", "words"), [("py", "-3"), ("uv", "run --script")])
def test_with_no_python_on_the_path_it_asks_the_launcher_or_uv(wine, folder, tmp_path, tool, words):
    (tmp_path / f"{tool}.bat").write_bytes(b"@echo asked %*\r\n@exit /b 0\r\n")
    _, said = wine.run(*play(folder, "--version"), path=[tmp_path])
    assert rf"asked {words} scripts\make_venv.py" in said


def test_opened_inside_its_zip_file_it_says_to_extract_it(wine, tmp_path):
    shutil.copy(ROOT / "play.cmd", tmp_path)
    status, said = wine.run(*play(tmp_path))
    assert status == 1
    assert "Extract All" in said
