"""`kill -9` at random moments under play, and a restart after each."""

import asyncio
import random
from collections.abc import Iterator, Sequence
from typing import Final

import uvloop

from benchmarks.figures import Figure, Options
from benchmarks.load.audit import is_sound, lost_moves
from benchmarks.load.party import SEATS, Tally, until
from benchmarks.load.servers import Server, whoopee_server
from benchmarks.load.steady import seat
from benchmarks.load.whoopee_party import Heard, WhoopeeParty

TABLES: Final = 10
PACE: Final = 0.005
"""Pauses are cut to this share, so that the server is nearly always in the middle of a move."""
LONGEST_LIFE_SECONDS: Final = 0.4
GLANCE_SECONDS: Final = 0.001


class Ordeal:
    def __init__(self, server: Server, parties: Sequence[WhoopeeParty]) -> None:
        self.server = server
        self.parties = parties
        self.in_flight = 0
        self.set_back = 0

    async def run(self, kills: int) -> None:
        await seat(self.server, self.parties)
        for _ in range(kills):
            await self._play(random.uniform(0, LONGEST_LIFE_SECONDS))
            self.server.kill()
            await until(lambda: all(line.closed.is_set() for p in self.parties for line in p.lines))
            self.in_flight += any(party.unanswered for party in self.parties)
            self.server.start()
            await asyncio.gather(*map(self._come_back, self.parties))
        await self._play(0)
        await until(lambda: all(party.answered for party in self.parties))
        self.server.kill()

    async def _play(self, seconds: float) -> None:
        """Play until every table has had a new move acknowledged, and then for this long."""

        async def keep_moving() -> None:
            while True:
                for party in self.parties:
                    party.move()
                await asyncio.sleep(GLANCE_SECONDS)

        before = {party: len(party.acknowledged) for party in self.parties}
        moving = asyncio.create_task(keep_moving())
        await until(lambda: all(len(party.acknowledged) > n for party, n in before.items()))
        await asyncio.sleep(seconds)
        moving.cancel()

    async def _come_back(self, party: WhoopeeParty) -> None:
        seen = party.plays
        await party.connect(self.server.port)
        await until(lambda: len(party.plays) == SEATS)
        self.set_back += sum(is_set_back(seen[s], party.first_plays[s]) for s in range(SEATS))
        party.send_again()


def is_set_back(before: Heard, after: Heard) -> bool:
    """Whether a screen returned to an earlier moment, or to the same one with other cards."""
    was, now = (before.game_number, before.step), (after.game_number, after.step)
    return now < was or (now == was and before.sights != after.sights)


def measure(options: Options) -> Iterator[Figure]:
    tally = Tally()
    parties = [WhoopeeParty(tally, number) for number in range(TABLES)]
    with whoopee_server(options.folder, PACE) as server:
        ordeal = Ordeal(server, parties)
        uvloop.run(ordeal.run(options.kills))
    yield Figure("kills, after each of which every table played on", options.kills)
    yield Figure("kills that left a command unanswered", ordeal.in_flight)
    yield Figure("games finished", sum(party.plays[0].game_number - 1 for party in parties))
    yield Figure("moves acknowledged", sum(len(party.acknowledged) for party in parties))
    yield Figure("acknowledged moves lost", lost_moves(options.folder, parties)).at_most(0)
    yield Figure("screens set back by a restart", ordeal.set_back).at_most(0)
    yield Figure("faults in the database file", int(not is_sound(options.folder))).at_most(0)
