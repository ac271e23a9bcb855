"""A built wheel is the whole product."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.clients import Client, new_token, post_table

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "whoopee"
DECKS = ROOT / "tests/deck_files/samples"
START_SECONDS = 60


@pytest.fixture(autouse=True)
def _only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def uv(*arguments):
    run(sys.executable, "-m", "uv", *arguments)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


def new_environment(home):
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    return paths, shutil.which("python", path=paths["scripts"])


@pytest.fixture
def command(wheel, tmp_path):
    """The `whoopee` of a new environment, which has the wheel and borrows our libraries."""
    paths, python = new_environment(tmp_path / "venv")
    uv("pip", "install", "--python", python, "--no-deps", wheel)
    # Python ignores the .pth files of a borrowed folder, so the checkout itself stays out of reach.
    libraries = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(libraries), encoding="utf-8")
    run(python, "-c", "import sys, whoopee; assert whoopee.__file__.startswith(sys.prefix)")
    return shutil.which("whoopee", path=paths["scripts"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def first_answer(client, server, log):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return client.get("/")
        except httpx.TransportError:
            time.sleep(0.05)
    pytest.fail(f"The server did not answer. It said:\n{log.read_text(errors='replace')}")


@pytest.mark.slow
def test_the_wheel_holds_every_file_of_the_client_and_the_decks(wheel):
    files = {
        path.relative_to(PACKAGE.parent).as_posix()
        for path in PACKAGE.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert {"whoopee/web/base.css", "whoopee/games/gus/rules/deck.toml"} <= files
    with zipfile.ZipFile(wheel) as archive:
        assert files - set(archive.namelist()) == set()


@pytest.mark.slow
def test_the_installed_command_prints_from_another_folder(command, tmp_path):
    subprocess.run([command, "print", "gus", "-o", "gus.pdf"], cwd=tmp_path, check=True)
    assert (tmp_path / "gus.pdf").read_bytes().startswith(b"%PDF-")


@contextmanager
def serving(command, folder):
    port, log = free_port(), folder / "server.log"
    arguments = ["--host", "127.0.0.1", "--port", str(port), "--data", "data", "--no-open"]
    with (
        log.open("wb") as output,
        subprocess.Popen(
            [command, "serve", *arguments], cwd=folder, stdout=output, stderr=output
        ) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):
        try:
            assert "Whoopee" in first_answer(client, server, log).raise_for_status().text
            yield client
        finally:
            server.terminate()
    assert "Traceback" not in log.read_text(errors="replace")


@pytest.mark.slow
def test_the_installed_command_serves_the_front_page_from_another_folder(command, tmp_path):
    with serving(command, tmp_path) as client:
        assert b"@font-face" in client.get("/web/typefaces.css").content
        assert client.get("/web/font.ttf").status_code == 200


@pytest.mark.slow
def test_uv_installs_it_as_a_tool_that_serves_prints_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    monkeypatch.chdir(ROOT)
    uv("tool", "install", "--python", sys.executable, ".[print]")
    command = shutil.which("whoopee", path=tmp_path / "bin")
    with serving(command, tmp_path) as client:
        assert client.get("/api/games/gus/print.pdf").content.startswith(b"%PDF-")
    uv("tool", "uninstall", "whoopee")
    assert not Path(command).exists()


@pytest.mark.slow
async def test_the_lowest_allowed_libraries_play_read_decks_print_and_write_the_cd(wheel, tmp_path):
    paths, python = new_environment(tmp_path / "venv")
    # Only what is named to uv is direct. On a later Python, it takes the lowest that has a wheel.
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    lowest += ["-r", ROOT / "pyproject.toml", "--extra", "print"]
    uv("pip", "install", "--python", python, *lowest)
    uv("pip", "install", "--python", python, "--no-deps", wheel)
    command = shutil.which("whoopee", path=paths["scripts"])

    with serving(command, tmp_path) as client:
        url, token = str(client.base_url), new_token()
        code = post_table(url, token, game="gus", name="Zoë", bots=["hard"]).json()["code"]
        assert client.get(f"/t/{code}/qr.svg").is_success
        zoe = await Client(url, code, token).join()
        while (sight := zoe.play["sights"][0])["view"]["turn"] == 0:
            if sight["cues"]:
                move, cue = next(iter(sight["cues"].items()))
                await zoe.command("move", seat=0, move=move, cue=cue)
            else:
                await zoe.until("play")
        step = zoe.play["step"]
        while zoe.play["step"] == step:  # The bot's move needs its network, and so NumPy.
            await zoe.until("play")
        await zoe.close()

        def deck_in(data):
            return client.post("/api/games/gus/deck", content=data).raise_for_status().json()

        old_windows = deck_in("name,copies,pumps\nPiña,30,4\n".encode("cp1252"))
        assert old_windows["cards"][0]["name"] == "Piña"
        decks = [deck_in((DECKS / f"supper.{it}").read_bytes()) for it in ("csv", "xlsx", "ods")]
        assert decks[0]["cards"] == decks[1]["cards"] == decks[2]["cards"]
        assert client.get("/api/games/gus/print.pdf").content.startswith(b"%PDF-")
    run(command, "--help")
    run(command, "sim", "gus", "--games", "2")
    run(command, "cd", tmp_path / "cd")
    assert len(list((tmp_path / "cd").glob("*.mp3"))) == 99
