import asyncio

import pytest


async def start(party, *seats, food="macaroni", **more):
    hands = [[food, "beans"]] + [["beans"] * 5] * (len(seats) - 1)
    position = {"hands": hands, "draw": ["water"] * 4, "limit": 18, **more}
    devices = await party.start("gus", *seats, **position)
    await devices[0].move(f"play {food}")
    return devices


async def test_five_fast_pumps_on_a_three_give_three(party):
    ann, _ = await start(party, "ann", "bob")
    answers = [await ann.move("pump", cue=f"1.{number}") for number in range(1, 6)]
    assert answers == ["ok"] * 3 + ["nothing-owed"] * 2
    assert ann.view["belly"] == 3


async def test_a_pump_that_arrives_twice_counts_once(party):
    ann, _ = await start(party, "ann", "bob")
    assert [await ann.move("pump", cue="1.1") for _ in range(2)] == ["ok", "too-late"]
    assert [await ann.move("pump", id="again") for _ in range(2)] == ["ok", "ok"]
    assert ann.view["belly"] == 2


@pytest.mark.parametrize(("relaxed", "seconds"), [(False, 2), (True, 6)])
@pytest.mark.parametrize(("food", "pumps"), [("water", 0), ("popcorn", 2)])
async def test_the_turn_stays_open_for_a_soda_and_shows_it(party, relaxed, seconds, food, pumps):
    ann, bob = await start(party, "ann", "bob", food=food)
    await bob.do("edit", player="p2", relaxed=relaxed)
    for _ in range(pumps):
        await party.wait(5)
        await ann.move("pump")
    ms = seconds * 1000
    assert ann.play["waits"] == [{"what": "chance", "seat": 1, "move": "soda", "ms": ms, "of": ms}]
    await party.wait(seconds - 0.1)
    assert ann.view["turn"] == 0
    await party.wait(0.2)
    assert ann.view["turn"] == 1


async def test_the_turn_ends_promptly_when_no_person_has_a_soda(party):
    ann, _ = await start(party, "ann", "bob", food="water", sodas=[2, 0])
    assert ann.play["waits"] == []
    await party.wait(0.9)
    assert ann.view["turn"] == 1


async def test_of_two_sodas_at_once_the_first_counts_and_the_loser_is_told(party):
    ann, bob, cy = await start(party, "ann", "bob", "cy")
    assert await asyncio.gather(cy.move("soda"), bob.move("soda")) == ["ok", "soda-taken"]
    assert (ann.view["sodas"], ann.view["owed"]) == ([2, 2, 1], 6)


async def test_a_late_soda_does_not_land_on_the_next_food(party):
    _, bob, cy = await start(party, "ann", "bob", "cy", food="water")
    cue = cy.play["sights"][0]["cues"]["soda"]
    await party.wait(3)
    await bob.move("play beans")
    assert await cy.move("soda", cue=cue) == "too-late"


async def test_a_bot_gets_its_soda_in_after_the_people_have_had_their_chance(party):
    hands = [["water"], ["beans"], ["beans"]]
    ann, _ = await party.start("gus", "ann", "bob", "medium", hands=hands, belly=9, limit=18)
    await ann.move("play water")
    await party.wait(1.9)
    assert ann.view["soda_by"] is None
    await party.wait(0.2)
    assert (ann.view["soda_by"], ann.view["owed"]) == (2, 3)


async def test_the_youngest_starts(party):
    ann, *_ = await party.lobby("gus", "ann", "bob", "cy")
    await ann.do("set", youngest="p3")
    await ann.do("order", players=["p1", "p3", "p2"])
    await ann.do("start")
    assert ann.view["turn"] == 1
