"""Write every sound file that the browser plays."""

import json
from dataclasses import asdict
from pathlib import Path

from whoopee.sounds.album import tracks
from whoopee.sounds.effects import EFFECTS, make_effect
from whoopee.sounds.mastering import write_mp3
from whoopee.sounds.recipes import make_fart
from whoopee.sounds.waves import RATE


def press(folder: Path) -> None:
    """Put the album, its index and the table's sounds in a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for track in tracks():
        wave = make_fart(track.kind, track.number)
        write_mp3(folder / track.filename, wave)
        entry = asdict(track) | {"seconds": round(len(wave) / RATE, 2)}
        lines.append(json.dumps(entry, separators=(",", ":")))
    (folder / "album.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    for name in EFFECTS:
        write_mp3(folder / f"fx-{name}.mp3", make_effect(name))
