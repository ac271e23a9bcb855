"""A database of each format. They must open for ever: never edit the samples."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

from tests.protocol.released import cut_to
from tests.tables.party import Device, Party
from whoopee.storage import game_file
from whoopee.storage.sqlite import FILE_NAME

SAMPLES = Path(__file__).parent / "samples"
SHOWN = json.loads((SAMPLES / "format-1.json").read_text(encoding="utf-8"))
"""For each table in the database, what its host was shown just before it was closed."""


@pytest.fixture
async def party(tmp_path, monkeypatch):
    monkeypatch.setattr(Device, "ids", itertools.count(10**6))  # The sample remembers low ones.
    shutil.copy(SAMPLES / "format-1.sqlite3", tmp_path / FILE_NAME)
    party = Party(tmp_path)
    yield party
    await party.hall.close()


async def return_to(party, name):
    party.table = await party.hall.find(SHOWN[name]["table"]["code"])
    return await party.join("ann")


@pytest.mark.parametrize("name", SHOWN)
async def test_each_table_opens_as_it_was_left(party, name):
    ann = await return_to(party, name)
    now = {"table": ann.table}
    if ann.table["phase"] != "lobby":
        now |= {"view": ann.view, "position": party.game.position()}
    assert cut_to(now, SHOWN[name]) == SHOWN[name]


@pytest.mark.parametrize("name", SHOWN)
async def test_each_table_plays_to_its_end_and_has_a_whole_replay(party, name):
    ann = await return_to(party, name)
    if ann.table["phase"] == "lobby":
        assert await ann.do("start") == "ok"
    while ann.table["phase"] == "playing":
        await party.play_on(ann)
    stored = await party.hall.store.game(party.table.code, party.table.setup.game_number)
    story = game_file.story_of(game_file.from_store(stored))
    assert story.moments[0]["type"] == "dealt"
    assert story.moments[-1]["winners"] == party.game.winners


async def test_a_database_of_format_2_opens_with_its_pictures(tmp_path):
    shutil.copy(SAMPLES / "format-2.sqlite3", tmp_path / FILE_NAME)
    party = Party(tmp_path)
    [code] = party.hall.store.codes
    setup = (await party.hall.find(code)).setup
    assert (setup.pace, setup.rules["fair_start"], setup.media) == ("lively", True, ["a" * 32])
    assert (await party.hall.store.media(code, "a" * 32)).startswith(b"\x89PNG")
    await party.hall.close()
