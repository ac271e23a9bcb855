"""One seeded game of each, written for a person to read.

After a deliberate change, `python -m tests.games.transcript` writes the files afresh.
"""

from pathlib import Path

import whoopee

FOLDER = Path(__file__).with_name("transcripts")
SEEDS = {"fart": 7, "gus": 7}
LEVELS = ["easy", "medium", "easy"]

SENTENCES = {
    "played": None,
    "tooted": None,
    "pumped": "belly {belly}, {owed} to go",
    "passed": None,
    "called": None,
    "called-out": None,
    "done": None,
    "dealt": None,
    "soda": "{owed} to go",
    "reversed": "the direction is now {direction}",
    "swapped": "seats {seat} and {other} swap hands",
    "bounced": "it bounces onto seat {onto}",
    "stepped-over": "seat {seat} is stepped over",
    "drew": "seat {seat} picks up {cards}",
    "reshuffled": "{count} cards are shuffled",
    "blasted": "BLAST; the next limit is {limit}",
    "round-over": "round {round} scores {points}",
    "game-over": "won by seat {winners}",
}


def _tell(event):
    words = {
        key: " ".join(map(str, value)) if isinstance(value, list) else value
        for key, value in event.items()
    }
    return SENTENCES[event["type"]].format(**words)


def transcript(name):
    seed = SEEDS[name]
    game = whoopee.new_game(name, len(LEVELS), seed=seed)
    bots = [whoopee.new_bot(name, level, seed=seed + seat) for seat, level in enumerate(LEVELS)]
    lines = [f"Seed {seed}; the bots are {', '.join(LEVELS)}.", "", str(game), ""]
    while game.turn is not None:
        for seat in sorted(range(game.players), key=lambda seat: seat == game.turn):
            if move := bots[seat].choose(game.view(seat)):
                break
        events = game.apply(seat, move)
        told = "; ".join(_tell(event) for event in events if SENTENCES[event["type"]])
        lines.append(f"{seat} {move:34} {told}".rstrip())
        if events[-1]["type"] in ("dealt", "round-over", "game-over"):
            lines += ["", str(game), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    for game_name in SEEDS:
        (FOLDER / f"{game_name}.txt").write_text(transcript(game_name), encoding="utf-8")
