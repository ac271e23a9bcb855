"""A family's pictures and noises at a real server."""

import base64
import io
import json
import re
import sqlite3
from contextlib import closing

import numpy as np
import pypdfium2
import pytest
import soundfile
from PIL import Image, PngImagePlugin

import whoopee
from tests.clients import HTTP, Client, new_token, post_table
from whoopee.engine import decks
from whoopee.protocol.refusals import Refused
from whoopee.service.client_files import WEB
from whoopee.service.media import decoding

PICTURE, NOISE = "a" * 32, "b" * 32


def own_deck():
    deck = whoopee.new_game("gus").position()["deck"]
    sprouts = {"id": "sprouts", "name": "Sprouts", "copies": 4, "pumps": 2, "drawing": "beans"}
    deck["cards"].append(sprouts | {"own_picture": PICTURE, "own_noise": NOISE})
    return deck


def picture(side=64, kind="PNG", **more):
    Image.new("RGB", (side, side), "#ff00ff").save(file := io.BytesIO(), kind, **more)
    return file.getvalue()


def noise(seconds=1.0, rate=decoding.RATE):
    soundfile.write(file := io.BytesIO(), np.zeros(int(seconds * rate)), rate, format="WAV")
    return file.getvalue()


@pytest.mark.parametrize(
    ("key", "data", "cause"),
    [
        ("own_picture", b"<svg onload='alert(1)'/>", "not a whole PNG"),
        ("own_picture", picture()[:-40], "not a whole PNG"),
        ("own_picture", picture(kind="JPEG"), "not a whole PNG"),
        ("own_picture", picture(385), "384 pixels"),
        ("own_picture", bytes(decoding.MAX_BYTES + 1), "640 KB"),
        ("own_noise", b"<script>", "mono WAV"),
        ("own_noise", noise(3.1), "3 s at most"),
        ("own_noise", noise(rate=8000), "22,050"),
        ("own_noise", noise()[:30], "mono WAV"),
    ],
    ids=range(9),
)
def test_what_will_not_do_is_refused_with_the_cause(key, data, cause):
    with pytest.raises(Refused, match=cause):
        decoding.clean(key, data)


def test_only_pixels_are_kept():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Location", "our house")
    kept = decoding.clean("own_picture", picture(pnginfo=notes, exif=b"Exif\0\0our house") + b"<b>")
    assert b"our house" not in kept
    assert b"<b>" not in kept
    assert Image.open(io.BytesIO(kept)).getpixel((0, 0)) == (255, 0, 255, 255)


async def test_the_host_sends_them_the_table_fetches_them_and_they_go_with_the_deck(start_server):
    server, host, guest = start_server(pace=100), new_token(), new_token()
    code = post_table(server.url, host, game="gus", name="Ann", deck=own_deck()).json()["code"]

    def ask(token, name, body=None):
        url, headers = (
            f"{server.url}/api/tables/{code}/media/{name}",
            {"authorization": f"Bearer {token}"},
        )
        return HTTP.request("POST" if body else "GET", url, headers=headers, content=body)

    assert ask(host, "c" * 32, picture()).status_code == 404
    assert ask(host, NOISE, picture()).status_code == 400
    assert ask(host, PICTURE, picture()).status_code == ask(host, NOISE, noise()).status_code == 200
    server.kill()
    server.start()
    assert ask(guest, PICTURE).json()["reason"] == "not-at-table"
    watcher = await Client(server.url, code, guest).join()
    assert watcher.table["media"] == [PICTURE, NOISE]
    assert ask(guest, PICTURE, picture()).json()["reason"] == "host-only"
    fetched = ask(guest, PICTURE)
    assert fetched.content.startswith(b"\x89PNG")
    assert fetched.headers["content-type"] == "application/octet-stream"
    assert fetched.headers["x-content-type-options"] == "nosniff"

    owner = await Client(server.url, code, host).join()
    await owner.command("set", deck=None)
    assert ask(guest, PICTURE).status_code == 404
    with closing(sqlite3.connect(server.data / "whoopee.sqlite3")) as db:
        assert db.execute("SELECT count(*) FROM media").fetchone() == (0,)
    for client in watcher, owner:
        await client.close()


def test_a_shared_deck_prints_with_its_picture_in_outline_and_by_house_rules(start_server):
    media = {PICTURE: base64.b64encode(picture()).decode()}
    file = {
        "format": "whoopee-deck",
        "version": 1,
        "game": "gus",
        "deck": own_deck(),
        "media": media,
    }
    rules = {"fair_start": True, "belly": "iron", "hand_size": 7}
    url = f"{start_server().url}/api/shared-decks/gus/print.pdf"
    made = HTTP.post(
        url, json=file, params={"outline": "1", "rules": json.dumps(rules)}, timeout=90
    )
    pdf = pypdfium2.PdfDocument(made.raise_for_status().content)
    text = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
    for words in "7 secret food cards", "whoever pumped the most wins", "Sprouts":
        assert words in text
    pixels = np.asarray(pdf[1].render(0.5).to_pil().convert("RGB")).reshape(-1, 3).astype(int)
    is_ours = (abs(pixels - (255, 0, 255)) < 30).all(axis=1)
    assert is_ours.mean() > 0.005
    assert (np.ptp(pixels[~is_ours], axis=1) > 70).mean() < 0.005


def test_the_workshop_has_the_same_limits():
    def source(name):
        return (WEB / "pages/workshop" / name).read_text(encoding="utf-8")

    limits = f"kinds: {decks.MAX_KINDS}, cards: {decks.MAX_CARDS}, media: {decks.MAX_OWN_MEDIA}"
    assert limits in source("page.js")
    assert f"const SIDE = {decoding.MAX_SIDE};" in source("easel.js")
    numbers = re.findall(r"export const \w+ = ([\d_]+);", source("mastering.js"))
    assert list(map(int, numbers)) == [decoding.RATE, decoding.MAX_SECONDS]
