"""The same seed and moves give the same game, wherever it is played."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.transcript import FOLDER, SEEDS, transcript


def kept(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SEEDS)
def test_a_seeded_game_goes_as_its_transcript_says(name):
    assert transcript(name) == kept(name)


@pytest.mark.parametrize("hash_seed", ["0", "1", "12345"])
def test_no_game_depends_on_the_order_of_a_set(hash_seed):
    program = "from tests.games.transcript import *; print(*map(transcript, SEEDS), sep='', end='')"
    result = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout == "".join(map(kept, SEEDS))
