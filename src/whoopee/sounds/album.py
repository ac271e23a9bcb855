"""The album's track list. Reading it loads no numerical library."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Track:
    number: int
    title: str
    kind: str

    @property
    def filename(self) -> str:
        return f"{self.number:02}.mp3"


def tracks() -> list[Track]:
    """Every track, in order."""
    titles = tomllib.loads(files("whoopee.sounds").joinpath("album.toml").read_text("utf-8"))
    listed = [(title, kind) for kind, of_kind in titles.items() for title in of_kind]
    return [Track(number, title, kind) for number, (title, kind) in enumerate(listed, start=1)]
