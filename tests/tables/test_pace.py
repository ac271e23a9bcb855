"""A livelier table and a hurried bot, neither of which shortens a person's chance."""

import pytest


async def bots_turn(party, pace, sodas):
    position = {"hands": [["beans"] * 2, ["popcorn"] * 2], "turn": 1, "belly": 1, "limit": 18}
    [ann] = await party.start("gus", "ann", "easy", sodas=[sodas, 0], **position)
    await ann.do("set", pace=pace)
    return ann


@pytest.mark.parametrize(("pace", "seconds"), [("gentle", 3.75), ("lively", 1.5), ("quick", 0.94)])
async def test_a_bots_turn_is_as_long_as_the_pace_says(party, pace, seconds):
    ann = await bots_turn(party, pace, sodas=0)
    await party.wait(seconds - 0.05)
    assert ann.view["turn"] == 1
    await party.wait(0.1)
    assert ann.view["turn"] == 0


async def test_a_hurried_bot_still_leaves_the_whole_chance_for_a_soda(party):
    ann = await bots_turn(party, "gentle", sodas=1)
    await ann.do("hurry")
    await party.wait(0.3)
    assert (ann.view["pumped"], ann.view["owed"]) == (2, 0)
    await party.wait(1.9)
    assert ann.view["turn"] == 1
    await party.wait(0.2)
    assert ann.view["turn"] == 0
