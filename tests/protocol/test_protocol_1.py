"""Conversations with the first release's server, which every release must repeat.

Never edit the samples. Each line is a step, and what each socket `heard` after it: a `socket`
that opens if need be and has something to `send`, one to `close`, or seconds to `wait`. The table
had seed 1, the code BCDF, and a clock that moved only in the waits. HOST-KEY stands for its key.
"""

import asyncio
import gzip
import json
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from tests.protocol.released import cut_to
from tests.service.host import QueueLink, in_place, no_press
from tests.storage.memory import MemoryStore
from tests.tables.party import Party
from whoopee.protocol.commands import Incoming
from whoopee.protocol.messages import Outgoing
from whoopee.service.connection import ConnectionLimits
from whoopee.service.host import Caller
from whoopee.service.rates import Rate
from whoopee.service.service import Service
from whoopee.tables import codes

GAMES = ["fart", "gus"]
CODE = "BCDF"
HOST_TOKEN = "ann".ljust(22, "-")
CHANGED_ON_PURPOSE = {
    "a refusal that lists the options also lists those added since": (
        b'the keys are noise"',
        b'the keys are noise, lone_judge"',
    ),
    "so does one that lists Gus's house rules": (
        b'sodas, best_of"',
        b'sodas, best_of, fair_start, hide_count, own_lowest, own_highest"',
    ),
    "the hint for a second-to-last card said nothing of LAST FART": (
        b'"step":0,"move":"play red:bean-blaster","why":"It\'s your only card that fits."',
        b'"step":0,"move":"play red:bean-blaster",'
        b'"why":"That leaves one card. Remember LAST FART!"',
    ),
}
"""What the release said, and what is said in its place."""


class AtHome(Caller):
    def base_url(self):
        return "http://home"


def recorded(game):
    path = Path(__file__).parent / f"samples/{game}-protocol-1.jsonl.gz"
    lines = gzip.decompress(path.read_bytes())
    for then, now in CHANGED_ON_PURPOSE.values():
        lines = lines.replace(then, now)
    return list(map(json.loads, lines.splitlines()))


def kinds(union):
    return {kind.__struct_config__.tag for kind in get_args(union)}


async def all_heard(links):
    for _ in range(10):  # No thread or disk is waited for, so a few turns of the loop do it all.
        await asyncio.sleep(0)
    return {
        name: [json.loads(link.outward.get_nowait()) for _ in range(link.outward.qsize())]
        for name, link in links.items()
        if not link.outward.empty()
    }


@pytest.mark.parametrize("game", GAMES)
async def test_the_same_commands_get_the_same_messages(game, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda: CODE)
    party = Party(None, lambda _: MemoryStore())
    table = await party.hall.create(game, codes.device_of(HOST_TOKEN), None, None)
    service = Service(party.hall, in_place, no_press, ConnectionLimits(messages=Rate(1000, 0)))
    links, lives = {}, []
    for number, step in enumerate(recorded(game), 1):
        if "wait" in step:
            await party.wait(step["wait"])
        elif "close" in step:
            links.pop(step["close"]).inward.put_nowait(None)
        else:
            if step["socket"] not in links:
                link = links[step["socket"]] = QueueLink()
                lives.append(asyncio.create_task(service.connect(CODE, link, AtHome())))
            text = json.dumps(step["send"]).replace("HOST-KEY", table.setup.host_key)
            links[step["socket"]].inward.put_nowait(text)
        heard = await all_heard(links)
        assert heard.keys() == step["heard"].keys(), f"line {number}"
        assert cut_to(heard, step["heard"]) == step["heard"], f"line {number}"
        msgspec.convert(heard, dict[str, list[Outgoing]])  # The client's types are true of them.
    for link in links.values():
        link.inward.put_nowait(None)
    await asyncio.gather(*lives)


@pytest.mark.parametrize("game", GAMES)
def test_a_conversation_has_all_22_commands_and_8_messages_of_the_release(game):
    steps = recorded(game)
    sent = {step["send"]["type"] for step in steps if "type" in step.get("send", ())}
    heard = {it["type"] for step in steps for each in step["heard"].values() for it in each}
    assert (len(kinds(Incoming) & sent), len(kinds(Outgoing) & heard)) == (22, 8)
