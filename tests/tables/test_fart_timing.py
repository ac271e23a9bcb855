import pytest

PILE = [f"yellow:{kind}" for kind in ("puff-puff", "pant-ripper", "eggy-stinker", "stink-bomb")] * 3
TWO_LEFT = ["red:teeny-weeny", "green:puff-puff"]
THREE_REDS = ["red:wet-rasper", "red:stink-bomb", "red:bean-blaster"]
FOUR_REDS = [*THREE_REDS, "red:eggy-stinker"]


async def start(party, *seats, hands, **more):
    position = {"hands": hands, "draw": PILE, "discard": ["red:duvet-lifter"], **more}
    return await party.start("fart", *seats, **position)


async def test_the_table_makes_the_noise_after_a_beat(party):
    ann, _ = await start(party, "ann", "bob", hands=[FOUR_REDS, TWO_LEFT])
    await ann.move("play red:wet-rasper")
    assert await ann.move("silent") == "table-move"
    await party.wait(0.7)
    assert ann.view["phase"] == "noise"
    await party.wait(0.2)
    assert (ann.view["turn"], len(ann.events("tooted"))) == (1, 1)


async def test_a_double_tap_on_draw_takes_one_card(party):
    ann, _ = await start(party, "ann", "bob", hands=[TWO_LEFT, THREE_REDS])
    cue = ann.play["sights"][0]["cues"]["draw"]
    assert [await ann.move("draw", cue=cue) for _ in range(2)] == ["ok", "already-drew"]
    assert ann.view["hand_counts"] == [3, 3]


async def test_a_late_tap_does_not_land_on_a_later_turn(party):
    ann, bob = await start(party, "ann", "bob", hands=[FOUR_REDS, THREE_REDS])
    cue = ann.play["sights"][0]["cues"]["draw"]
    for device in (ann, bob):
        await device.move("draw")
        await device.move("pass")
    assert await ann.move("draw", cue=cue) == "too-late"
    assert await ann.move("draw", game_number=0) == "too-late"
    assert await ann.move("draw", game_number=1) == "ok"


async def test_a_card_that_cannot_be_played_is_kept_after_a_beat(party):
    ann, _ = await start(party, "ann", "bob", hands=[TWO_LEFT, THREE_REDS])
    await ann.move("draw")
    await party.wait(2)
    assert ann.view["turn"] == 1


async def test_a_playable_drawn_card_waits_for_its_player(party):
    ann, _ = await start(party, "ann", "bob", hands=[TWO_LEFT, THREE_REDS], draw=["gas-mask"])
    await ann.move("draw")
    await party.wait(600)
    assert ann.view["phase"] == "drawn"


@pytest.mark.parametrize(("seats", "turn"), [(("ann", "bob"), 0), (("ann", "ann"), 1)])
async def test_the_wind_is_passed_for_you_unless_that_would_show_a_covered_hand(party, seats, turn):
    ann, *_ = await start(party, *seats, hands=[["red:pass-the-wind", *THREE_REDS], TWO_LEFT])
    await ann.move("play red:pass-the-wind")
    await party.wait(10)
    assert ann.view["turn"] == turn


async def test_a_press_just_before_the_card_is_held_and_made_with_it(party):
    ann, bob = await start(party, "ann", "bob", hands=[TWO_LEFT, THREE_REDS])
    assert await ann.move("last-fart") == "ok"
    assert (ann.play["held"], bob.play["held"]) == ([{"seat": 0, "move": "last-fart"}], [])
    await party.restart()
    ann = await party.join("ann")
    await ann.move("play red:teeny-weeny")
    assert (ann.view["calls"], ann.play["held"], ann.play["waits"]) == (["called", None], [], [])


async def test_a_held_press_is_dropped_by_a_draw(party):
    ann, bob = await start(party, "ann", "bob", hands=[TWO_LEFT, THREE_REDS])
    await ann.move("last-fart")
    await ann.move("draw")
    assert ann.play["held"] == []
    assert await bob.move("last-fart") == "no-call-due"


@pytest.mark.parametrize(("relaxed", "seconds"), [(False, 3), (True, 9)])
async def test_a_bot_waits_while_a_person_may_call(party, relaxed, seconds):
    (ann,) = await start(party, "ann", "medium", hands=[TWO_LEFT, FOUR_REDS])
    await ann.do("edit", player="p1", relaxed=relaxed)
    await ann.move("play red:teeny-weeny")
    await party.wait(seconds - 0.1)
    assert ann.view["calls"][0] == "due"
    await party.wait(0.2)
    assert ann.view["calls"][0] == "missed"
    await party.wait(1)
    assert ann.view["hand_counts"][0] == 5


async def test_another_persons_move_is_held_until_the_time_to_call_is_up(party):
    ann, bob = await start(party, "ann", "bob", hands=[TWO_LEFT, FOUR_REDS])
    await ann.move("play red:teeny-weeny")
    await party.wait(1)
    assert await bob.move("play red:wet-rasper", id="first") is None
    assert await bob.move("play red:wet-rasper", id="first") is None
    assert await bob.move("draw") == "one-moment"
    assert bob.play["held"] == [{"seat": 1, "move": "play red:wet-rasper"}]
    await party.wait(1.9)
    assert bob.answer("first") is None
    await party.wait(0.2)
    assert (bob.answer("first"), bob.view["calls"][0], bob.play["held"]) == ("ok", "missed", [])
    assert await ann.move("last-fart") == "too-late-to-call"


async def test_a_call_beats_a_held_move_and_releases_it_at_once(party):
    ann, bob = await start(party, "ann", "bob", hands=[TWO_LEFT, FOUR_REDS])
    await ann.move("play red:teeny-weeny")
    await party.wait(1)
    await bob.move("draw")
    assert await ann.move("last-fart") == "ok"
    await party.wait(0)
    assert bob.answer(bob.last_id) == "ok"
    assert await bob.move("call-out 0") == "wrong-call-out"


async def test_a_held_move_is_refused_and_let_go_if_the_game_is_paused(party):
    ann, bob = await start(party, "ann", "bob", hands=[TWO_LEFT, FOUR_REDS])
    await ann.move("play red:teeny-weeny")
    await party.wait(1)
    await bob.move("draw")
    await ann.do("set", paused=True)
    await party.wait(0)
    assert (bob.answer(bob.last_id), bob.play["held"]) == ("paused", [])


async def test_a_person_gets_three_seconds_to_call_out_before_a_bot_does(party):
    hands = [TWO_LEFT, FOUR_REDS, THREE_REDS]
    ann, bob = await start(party, "ann", "bob", "medium", hands=hands)
    await ann.move("play red:teeny-weeny")
    await party.wait(3.5)
    await bob.move("play red:wet-rasper")
    await party.wait(2.9)
    assert "call-out 0" in bob.view["legal_moves"]
    await party.wait(0.2)
    assert bob.events("called-out") == [{"type": "called-out", "seat": 2, "target": 0}]


async def test_every_person_at_one_device_can_call_and_call_out(party):
    (tablet,) = await start(party, "tablet", "tablet", hands=[TWO_LEFT, FOUR_REDS])
    await tablet.move("play red:teeny-weeny", seat=0)
    await party.wait(3.1)
    await tablet.move("draw", seat=1)
    assert await tablet.move("call-out 0", seat=1) == "ok"
    assert tablet.view["hand_counts"] == [5, 5]


async def finish_a_round(party):
    ann, bob = await start(party, "ann", "bob", "easy", hands=[TWO_LEFT[:1], TWO_LEFT, FOUR_REDS])
    assert await ann.do("finish") == "cannot-finish"
    assert await ann.do("ready") == "nothing-to-agree"
    await ann.move("play red:teeny-weeny")
    await party.wait(1)
    return ann, bob


async def test_the_next_deal_waits_until_every_person_is_ready(party):
    ann, bob = await finish_a_round(party)
    await ann.do("ready")
    await party.wait(600)
    assert (ann.view["phase"], ann.play["unready"]) == ("scored", [1])
    await bob.do("ready")
    await party.wait(0.5)
    assert (ann.view["round"], ann.view["hand_counts"]) == (2, [5, 5, 5])


async def test_a_reload_between_rounds_does_not_count_as_being_ready(party):
    ann, bob = await finish_a_round(party)
    await ann.do("ready")
    await bob.leave()
    await party.wait(2)
    assert ann.view["phase"] == "scored"
    await party.wait(10)
    assert ann.view["round"] == 2


async def test_the_host_can_finish_for_bedtime_and_start_a_rematch(party):
    ann, bob = await finish_a_round(party)
    assert await bob.do("finish") == "host-only"
    await ann.do("finish")
    assert (bob.table["phase"], bob.view["winners"]) == ("over", [0])
    await ann.do("start")
    assert (bob.table["game_number"], bob.play["step"], bob.view["scores"]) == (2, 0, [0, 0, 0])
