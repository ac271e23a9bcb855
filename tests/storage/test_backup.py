import errno
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.clients import Client, new_token, post_table
from whoopee.cli import app
from whoopee.storage import schema
from whoopee.storage.backup import back_up
from whoopee.storage.sqlite import FILE_NAME

SAMPLE = Path(__file__).parent / "samples/format-1.sqlite3"


def run(file, data):
    return CliRunner().invoke(app, ["backup", str(file), "--data", str(data)])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "Zoë's 100% #1?"
    folder.mkdir()
    shutil.copyfile(SAMPLE, folder / FILE_NAME)
    schema.open_database(folder / FILE_NAME).close()
    return folder


async def move(client):
    move, cue = next(iter(client.play["sights"][0]["cues"].items()))
    assert (await client.command("move", seat=0, move=move, cue=cue))["type"] == "ok"
    await client.catch_up()


async def test_a_game_backed_up_in_mid_play_is_put_back_and_played_on(start_server, tmp_path):
    server, token, file = start_server(pace=1000, seed=1), new_token(), tmp_path / "copy"
    code = post_table(server.url, token, game="gus", name="Ann", bots=["easy"]).json()["code"]
    ann = await Client(server.url, code, token).join()
    then = ann.play["sights"][0]["view"]
    assert "To put them back" in run(file, server.data).output
    await move(ann)
    server.kill()

    for path in server.data.glob(f"{FILE_NAME}*"):
        path.unlink()
    shutil.copyfile(file, server.data / FILE_NAME)
    server.start()
    back = await Client(server.url, code, token).join()
    assert back.play["sights"][0]["view"] == then
    await move(back)
    await back.close()


def test_each_copy_is_of_one_moment_however_busy_the_writer(data, tmp_path):
    stop = threading.Event()

    def write(db):
        while not stop.is_set():
            db.executescript(
                "BEGIN; UPDATE tables SET phase = phase + 1;"
                "UPDATE progress SET updated = updated + 1; COMMIT"
            )

    with closing(schema.open_database(data / FILE_NAME)) as db:
        db.executescript("UPDATE tables SET phase = 0; UPDATE progress SET updated = 0")
        writer = threading.Thread(target=write, args=(db,))
        writer.start()
        try:
            for _ in range(10):
                back_up(data / FILE_NAME, tmp_path / "copy")
                with closing(sqlite3.connect(tmp_path / "copy")) as copy:
                    both = "SELECT phase + 0 FROM tables UNION SELECT updated FROM progress"
                    assert len(copy.execute(both).fetchall()) == 1
        finally:
            stop.set()
            writer.join()


def test_it_is_one_private_file_and_the_data_folder_is_untouched(data, tmp_path):
    before = contents(tmp_path)
    assert run(tmp_path / "copy", data).exit_code == 0
    after = contents(tmp_path)
    assert after.pop(tmp_path / "copy")
    assert after == before
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (f"link/{FILE_NAME}", "in the data folder"),
        (f"link/{FILE_NAME}-wal", "in the data folder"),
        ("hard-link", "not a backup"),
        ("homework.txt", "not a backup"),
        ("link", "not a backup"),
        ("nowhere/copy", "No such file or directory"),
    ],
)
def test_nothing_but_a_backup_is_ever_replaced(data, tmp_path, name, why):
    (tmp_path / "link").symlink_to(data)
    (tmp_path / "hard-link").hardlink_to(data / FILE_NAME)
    (tmp_path / "homework.txt").write_text("Sums")
    before = contents(tmp_path)
    refused = run(tmp_path / name, data)
    assert (refused.exit_code, contents(tmp_path)) == (1, before)
    assert why in refused.output


@pytest.mark.parametrize("why", ["is damaged", "No space left", "no saved games"])
def test_a_failure_leaves_the_last_backup_and_nothing_else(data, tmp_path, monkeypatch, why):
    def run_out(file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    run(tmp_path / "copy", data)
    if why == "is damaged":
        (data / FILE_NAME).write_bytes(SAMPLE.read_bytes()[:-4096] + b"\xff" * 4096)
    elif why == "No space left":
        monkeypatch.setattr(os, "fsync", run_out)
    else:
        (data / FILE_NAME).unlink()
    before = contents(tmp_path)
    refused = run(tmp_path / "copy", data)
    assert (refused.exit_code, contents(tmp_path)) == (1, before)
    assert why in refused.output
