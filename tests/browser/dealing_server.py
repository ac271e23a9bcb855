"""The fast server, which a test can tell what to deal next."""

import json
import sys
from pathlib import Path
from unittest.mock import patch

import whoopee
from tests import fast_server
from tests.servers import Server


class DealingServer(Server):
    def __init__(self, data, door=None, **options):
        self.door = door
        self.next_position = data.with_suffix(".position")
        super().__init__(data, **options)

    @property
    def home_url(self):
        return self.door.address_of(self) if self.door else super().home_url

    def deal_next(self, position):
        """The next game to start, however it is started, begins at this position.

        Its rules and deck are the table's. It has no first deal, so it cannot be replayed.
        """
        self.next_position.write_text(json.dumps(position), encoding="utf-8")

    def program(self):
        return ["-m", __name__, self.next_position]


def main():
    next_position = Path(sys.argv.pop(1))

    def new_game(name, players, *, seed, first, **settings):
        if not next_position.exists():
            return whoopee.new_game(name, players, seed=seed, first=first, **settings)
        position = json.loads(next_position.read_text(encoding="utf-8"))
        next_position.unlink()
        assert (position["game"], len(position["hands"])) == (name, players)
        return whoopee.from_position(position | settings, seed)

    with patch("whoopee.tables.match.new_game", new_game):
        fast_server.main()


if __name__ == "__main__":
    main()
