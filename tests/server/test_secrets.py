"""Whole games on a real server, with every byte that anyone received checked against the truth.

The truth is read afterwards from the database, and followed here without the rules' help.
"""

import asyncio
import json
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from tests.clients import Client, new_token, post_table
from whoopee.storage.sqlite import FILE_NAME

SEED = 987_654_321
# Whatever is sent is one of these, so a new field must be looked at here before it can pass.
NO_CARDS = {
    *("timed_out", "pumps_made", "swapped_with", "empty_draws"),
    *("type", "id", "reason", "message", "game_number", "step", "sights", "waits", "held"),
    *("unready", "what", "seat", "move", "ms", "of", "view", "events", "cues", "game", "phase"),
    *("turn", "turn_number", "winners", "hand_counts", "draw_count", "colour", "direction"),
    *("round", "dealer", "facing", "power", "by", "owes_turn", "calls", "scores", "rounds"),
    *("drew_on", "belly", "owed", "pumped", "soda_by", "sodas", "blasts", "first", "other"),
    *("onto", "count", "why", "target", "out", "points", "hearing", "wins"),
}
CARDS = {"hand", "discard", "legal_moves", "drawn", "counted", "known", "food", "top", "card"}
CARDS |= {"cards", "hands"}


def truth(server, code):
    """For each step: the hands, the face-up cards, what swaps showed, and whether all is open."""
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        query = "SELECT steps FROM changes WHERE code = ? AND steps IS NOT NULL ORDER BY number"
        steps = [step for (row,) in db.execute(query, (code,)) for step in json.loads(row)]
    moments = []
    for _, _, events in steps:
        for event in events:
            kind, seat = event["type"], event.get("seat")
            if kind == "dealt":
                hands = [list(hand) for hand in event["hands"]]
                face_up, counted = [event["top"]] if "top" in event else [], False
                shown = [set() for _ in hands]
            elif kind == "played":
                hands[seat].remove(event["card"])
                face_up.append(event["card"])
            elif kind == "reshuffled":
                face_up = face_up[-1:]
            elif kind == "drew":
                hands[seat] += event["cards"]
            elif kind == "swapped":
                other = event["other"]
                shown[seat] |= set(hands[seat])
                shown[other] |= set(hands[other])
                hands[seat], hands[other] = hands[other], hands[seat]
            elif kind == "round-over":
                counted = True
        moments.append(([h[:] for h in hands], face_up[:], [set(s) for s in shown], counted))
    return moments


def keys_in(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield key
            if key != "cues":
                yield from keys_in(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys_in(inner)


def check(text, seat, moments, every_card):
    message = json.loads(text)
    if message["type"] == "table":
        del message["deck"]
        assert not every_card.findall(json.dumps(message))
        return
    if message["type"] == "refused":  # Its values have any names, and are searched for cards below.
        del message["phrase"]
    assert set(keys_in(message)) <= NO_CARDS | CARDS
    if message["type"] != "play":
        assert not every_card.findall(text)
        return
    hands, face_up, shown, counted = moments[message["step"]]
    mine = [] if seat is None else hands[seat]
    (sight,) = message["sights"]
    assert Counter(sight["view"]["hand"]) == Counter(mine)
    assert sight["view"]["discard"] == face_up[::-1]
    allowed = {*mine, *face_up, *(() if seat is None else shown[seat])}
    if counted:
        allowed |= {card for hand in hands for card in hand}
    assert set(every_card.findall(text)) <= allowed
    for event in sight["events"]:
        assert "cards" not in event or event["seat"] == seat
        assert "hands" not in event or event["type"] == "round-over"


async def take_part(client, seat, luck):
    """Play or watch to the end, with some wrong moves and many reconnections."""
    while client.table["phase"] != "over":
        cues = client.play["sights"][0]["cues"]
        if luck.random() < 0.03:
            await client.close()
            await client.join()
        elif luck.random() < 0.05:
            await client.command("move", seat=luck.randrange(3), move="play gas-mask", cue="")
        elif seat in client.play["unready"]:
            await client.command("ready")
        elif cues := {m: cue for m, cue in cues.items() if m != "last-fart"}:
            move = luck.choice([move for move in cues if move != "draw"] or ["draw"])
            await client.command("move", seat=seat, move=move, cue=cues[move])
        else:
            await client.receive()
    await client.catch_up()
    await client.close()


@pytest.mark.parametrize("game", ["fart", "gus"])
async def test_no_player_screen_or_watcher_is_ever_sent_a_secret(start_server, game):
    server, token = start_server(pace=0.002, seed=SEED, limits=False), new_token()
    code = post_table(server.url, token, game=game, name="Ann").json()["code"]
    ann, bob = await Client(server.url, code, token).join(), await Client(server.url, code).join()
    await bob.command("sit", name="Bob", face="dog")
    await ann.command("add-bot", level="medium")
    await ann.command("start")
    tv = await Client(server.url, code, token, screen=True).join()
    watcher = await Client(server.url, code).join()
    await bob.catch_up()
    everyone = [(ann, 0), (bob, 1), (tv, None), (watcher, None)]
    await asyncio.gather(*(take_part(*who, random.Random(n)) for n, who in enumerate(everyone)))

    moments = truth(server, code)
    kinds = "|".join(card["id"] for card in ann.table["deck"]["cards"])
    if game == "fart":  # The bare name of a coloured kind is a power that is being faced.
        every_card = re.compile(rf"\w+:(?:{kinds})|thunder-pants|gas-mask")
    else:
        every_card = re.compile(rf"\b(?:{kinds})\b")
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        (setup,) = db.execute("SELECT setup FROM tables").fetchone()
    secrets = [ann.token, bob.token, watcher.token, json.loads(setup)["host_key"], str(SEED)]
    for client, seat in everyone:
        assert client.play["step"] == len(moments) - 1 > 30
        for text in client.received:
            assert not [secret for secret in secrets if secret in text]
            check(text, seat, moments, every_card)
    for path in server.data.iterdir():
        assert ann.token.encode() not in path.read_bytes()
