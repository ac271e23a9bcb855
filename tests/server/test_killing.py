"""A real server process, killed in mid-play. benchmarks/ does this a hundred times."""

import pytest

from tests.clients import Client, new_token, post_table


async def start_game(server, game):
    token = new_token()
    wish = {"game": game, "name": "Ann", "bots": ["medium", "easy"]}
    code = post_table(server.url, token, **wish).json()["code"]
    return code, token, await Client(server.url, code, token).join()


def first_move(client, move_id):
    move, cue = next(iter(client.play["sights"][0]["cues"].items()))
    return {"type": "move", "id": move_id, "seat": 0, "move": move, "cue": cue}


@pytest.mark.parametrize("game", ["fart", "gus"])
async def test_an_acknowledged_move_outlives_a_kill_and_its_resend_counts_once(start_server, game):
    server = start_server(pace=1000, seed=1)
    code, token, ann = await start_game(server, game)
    move = first_move(ann, "once")
    await ann.send(move)
    assert (await ann.until("ok", "refused"))["type"] == "ok"
    server.kill()
    server.start()
    back = await Client(server.url, code, token).join()
    await back.send(move)
    assert (await back.until("ok", "refused"))["type"] == "ok"
    assert back.play["step"] == ann.play["step"] == 1
    assert back.play["sights"][0]["view"] == ann.play["sights"][0]["view"]
    await back.close()


async def test_the_bots_play_on_after_a_kill(start_server):
    server = start_server(pace=0.02, seed=1)
    code, token, ann = await start_game(server, "gus")
    while ann.play["sights"][0]["view"]["turn"] == 0:
        if ann.play["sights"][0]["cues"]:
            await ann.send(first_move(ann, f"m{ann.play['step']}"))
        await ann.until("play")
    server.kill()
    server.start()
    back = await Client(server.url, code, token).join()
    assert back.play["step"] >= ann.play["step"]
    while back.play["sights"][0]["view"]["turn"] != 0:
        await back.until("play")
    assert back.play["sights"][0]["view"]["turn_number"] == 4
    await back.close()
