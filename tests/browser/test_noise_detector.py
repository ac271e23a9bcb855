"""The microphone's detector and the fart-o-meter, on sounds mixed in the page.

The words in speech/ were made by espeak-ng: a man, a high voice, a low one and a whisper.
"""

import json
from pathlib import Path
from statistics import mean, median

import pytest

import whoopee

HERE = Path(__file__).parent
ALBUM = json.loads((Path(whoopee.__file__).parent / "web/sounds/album.json").read_text("utf-8"))
TRACKS = {f"/web/sounds/{t['number']:02}.mp3": t["kind"] for t in ALBUM if t["kind"] != "blast"}
SPEECH = {path.stem: list(path.read_bytes()) for path in sorted(HERE.glob("speech/*.mp3"))}
# The tracks are mastered to -19 dBFS, and the faintest to -24.
NOISY_ROOMS = [{"room": room, "decibels": -32} for room in ("white", "rumble", "hum")]
QUIET_ROOM = {"decibels": -75}


@pytest.fixture(scope="module")
def page(browser, still_server):
    page = browser.new_page()
    page.goto(still_server.url)
    page.evaluate((HERE / "noise_room.js").read_text("utf-8"))
    yield page
    page.close()


def judge(page, clips, **options):
    script = "([clips, options]) => Promise.all(clips.map((clip) => judge(clip, options)))"
    return page.evaluate(script, [list(clips), options])


@pytest.mark.parametrize(
    "room",
    [*NOISY_ROOMS, {"gain": 0.03}, {**NOISY_ROOMS[1], "at": -0.15}],
    ids=["hiss", "fan", "hum", "far away", "already under way"],
)
def test_every_track_and_every_word_counts(page, room):
    verdicts = judge(page, [*TRACKS, *SPEECH.values()], **room)
    assert len(verdicts) == 84 + 4
    assert [n for n, v in zip([*TRACKS, *SPEECH], verdicts, strict=True) if not v["noise"]] == []


@pytest.mark.parametrize("room", [QUIET_ROOM, *NOISY_ROOMS, {"room": "rumble", "decibels": -15}])
def test_half_a_minute_of_a_steady_room_is_silence(page, room):
    [verdict] = judge(page, [None], listens=10, **room)
    assert (verdict["noise"], verdict["missed"], verdict["working"]) == (False, 0, True)


def test_a_tap_and_a_reactions_pop_are_not_noises(page):
    clicks = ["/web/sounds/fx-card.mp3", "/web/sounds/fx-pop.mp3"]
    for at in 0.3, 0.307, 0.314:
        assert [v["noise"] for v in judge(page, clicks, at=at)] == [False, False]


def test_the_games_own_sound_is_neither_a_noise_nor_silence(page):
    [verdict] = judge(page, ["/web/sounds/30.mp3"], ours=True)
    assert (verdict["noise"], verdict["missed"]) == (False, 1)


@pytest.mark.parametrize("fault", [{"decibels": None}, {"cut": 1}], ids=["dead", "dies"])
def test_a_dead_input_is_not_silence(page, fault):
    [verdict] = judge(page, [None], **fault)
    assert not verdict["working"]
    assert verdict["missed"] > 0.6


def test_the_meter_knows_each_kind_and_rates_a_track_best_as_its_own(page):
    verdicts = dict(zip(TRACKS, judge(page, TRACKS, rated=True), strict=True))
    measured = {}
    for kind in dict.fromkeys(TRACKS.values()):
        takes = [verdicts[track]["measures"] for track in TRACKS if TRACKS[track] == kind]
        measured[kind] = [round(median(column), 2) for column in zip(*takes, strict=True)]
    aims = page.evaluate("kinds")
    assert aims == {k: pytest.approx(v, rel=0.2) for k, v in measured.items()}, json.dumps(measured)

    own = [verdicts[track]["ratings"].pop(kind) for track, kind in TRACKS.items()]
    others = [rating for verdict in verdicts.values() for rating in verdict["ratings"].values()]
    assert 0 <= min(others) < max(own) <= 1
    assert mean(own) > 0.8
    assert mean(others) < 0.6
