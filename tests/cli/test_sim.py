import csv
import json
import os
import re
import shlex
import signal
import subprocess
import time

import psutil
import pytest
from typer.testing import CliRunner

from whoopee.cli import app, sim_run
from whoopee.games import BOXES
from whoopee.lab import compiled

OWN_BOTS = """
import os, pathlib, random

class Dice:
    def choose(self, view):
        return random.choice(view.legal_moves) if view.seat == view.turn else None

class Seeded:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def choose(self, view):
        return self.dice.choice(view.legal_moves)

class Raises(Dice):
    def choose(self, view):
        return 1 / 0 if view.belly == 16 else super().choose(view)

class Cheats:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return "play cake"

class Crashes:
    def choose(self, view):
        os._exit(1)

class Hangs(Dice):
    games = 0

    def __init__(self):
        Hangs.games += 1
        if Hangs.games > 200:
            pathlib.Path("stuck").touch()
            while True:
                pass
"""


@pytest.fixture(autouse=True)
def own_bots(whoopee):
    (whoopee.folder / "mine.py").write_text(OWN_BOTS)


def in_process(*arguments):
    return CliRunner().invoke(app, ["sim", *map(str, arguments)])


def test_a_run_prints_its_figures_and_writes_them_three_ways(whoopee):
    (whoopee.folder / "deck.toml").write_text(whoopee.run("deck", "show", "gus").stdout)
    files = ["--json", "a.json", "--csv", "a.csv", "--report", "a.html"]
    line = shlex.split(
        "sim gus --bots hard,mine:Dice --games 60 --rules belly=touchy --deck deck.toml"
    )
    done = whoopee.run(*line, *files)
    assert (done.returncode, done.stderr) == (0, "")
    figures = json.loads((whoopee.folder / "a.json").read_text())
    hard = figures["bots"][0]
    assert figures["rules"]["belly"] == "touchy"
    assert f"{hard['rate']:.1%}  {hard['low']:.1%} to {hard['high']:.1%}" in done.stdout
    assert f"hard: {hard['rate']:.1%}" in (whoopee.folder / "a.html").read_text()
    rows = csv.DictReader((whoopee.folder / "a.csv").read_text().splitlines())
    assert [float(row["value"]) for row in rows if row["name"] == "hard"] == [hard["rate"]]


SEEDED = shlex.split("sim gus --bots hard,easy,random,mine:Seeded --games 90 --seed 3 --json")


def test_results_do_not_depend_on_the_workers(whoopee):
    line = SEEDED
    one = whoopee.run(*line, "--workers", 1).stdout
    assert json.loads(one)["games"]["finished"] == 90
    assert whoopee.run(*line, "--workers", 3).stdout == one
    assert whoopee.run(*line, "--seed", 4).stdout != one


@pytest.mark.slow
def test_results_are_the_same_on_a_cluster(whoopee, tmp_path):
    from distributed import LocalCluster

    line = SEEDED
    one = whoopee.run(*line, "--workers", 1).stdout
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with LocalCluster(n_workers=2, threads_per_worker=2, **settings) as cluster:
        missing = whoopee.run(*line, "--scheduler", cluster.scheduler_address)
        assert missing.returncode == 1
        assert "cannot load mine:Seeded" in missing.stderr
        with cluster.get_client() as client:
            client.upload_file(str(tmp_path / "mine.py"), load=False)
        assert whoopee.run(*line, "--scheduler", cluster.scheduler_address).stdout == one


def test_a_bot_that_raises_is_reported_with_a_seed_that_repeats_it(whoopee):
    line = ["sim", "gus", "--bots", "easy,mine:Raises", "--games", "80"]
    done = whoopee.run(*line)
    assert done.returncode == 1
    assert re.search(r"[1-9]\d finished.* [1-9]\d? failed", done.stdout)
    assert "mine.py" in done.stdout
    complaint, seed = re.search(
        r"(mine:Raises failed.*)[\s\S]*?--game-seed (\d+)", done.stdout
    ).groups()
    assert "ZeroDivisionError" in complaint
    again = whoopee.run(*line, "--game-seed", seed).stdout
    assert "0 finished" in again
    assert complaint in again


@pytest.mark.parametrize(
    ("bot", "words"), [("Cheats", "illegal move: it chose 'play cake'"), ("Crashes", "died")]
)
def test_a_bot_that_cheats_or_crashes_is_named_as_the_cause(whoopee, bot, words):
    done = whoopee.run("sim", "gus", "--bots", f"mine:{bot},easy", "--games", 2)
    assert done.returncode == 1
    assert words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def heed_ctrl_c():
    """A shell's background job starts out ignoring it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_ctrl_c_prints_what_there_is_and_stops_even_a_stuck_bot(whoopee):
    line = whoopee.line(
        ["sim", "gus", "--bots", "mine:Hangs,easy", "--games", "9999", "--workers", "1", "--json"]
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(
        line, start_new_session=True, preexec_fn=heed_ctrl_c, **pipes, **whoopee.options
    )
    whoopee.running.append(process)
    while not (whoopee.folder / "stuck").exists():
        assert process.poll() is None
        time.sleep(0.05)
    children = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    said, complained = process.communicate(timeout=60)
    whoopee.running.clear()
    played = json.loads(said)["games"]["finished"]
    assert (process.returncode, complained) == (130, f"Stopped after {played} of 9,999 games.\n")
    assert 0 < played <= 200
    _, alive = psutil.wait_procs(children, timeout=1)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chess", "fart, gus"),
        ("gus --bots easy", "seats 2 to 4, not 1"),
        ("gus --bots easy,genius", "no bot 'genius'"),
        ("gus --bots easy,nowhere:Bot", "No module named 'nowhere'"),
        ("gus --bots easy,json:dumps", "choose(view)"),
        ("gus --rules wild", "'wild'"),
        ("fart --rules target=lots", "target"),
        ("fart --rules belly=iron", "belly"),
        ("fart --bots easy,easy,easy,easy,easy,easy --rules hand_size=10", "need 61 cards"),
        ("fart --deck nothing.csv", "nothing.csv"),
        ("fart --json --csv", "cannot both use the screen"),
        ("fart --csv deck.csv --deck ./deck.csv", "--csv and --deck"),
        ("fart --report nowhere/a.html", "Cannot write to nowhere/a.html"),
        ("fart --scheduler here --workers 2", "do not go with --scheduler"),
    ],
)
def test_a_bad_option_is_refused_before_any_game(line, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = in_process(*line.split())
    assert (done.exit_code, done.stdout) == (1, "")
    assert words in done.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"browser", "mine.py"}


@pytest.mark.parametrize("game", BOXES)
def test_four_medium_bots_play_unless_others_are_named(game):
    done = in_process(game, "--games", 1, "--workers", 1, "--no-compile", "--json")
    assert [bot["name"] for bot in json.loads(done.stdout)["bots"]] == ["medium"] * 4


def test_with_no_compiler_a_run_goes_on_in_plain_python(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    monkeypatch.setattr(compiled, "folder", lambda: tmp_path / "cache" / "build")
    monkeypatch.setattr(compiled, "PACKAGE", tmp_path / "small")
    (tmp_path / "small/games").mkdir(parents=True)
    (tmp_path / "small/games/luck.py").write_text("SIDES = 6")
    monkeypatch.setattr(sim_run, "WORTH_COMPILING", 3)
    done = in_process("gus", "--games", 3, "--workers", 1)
    assert (done.exit_code, list((tmp_path / "cache").iterdir())) == (0, [])
    assert "3 finished" in done.stdout
    assert "needs a C compiler" in done.stderr
