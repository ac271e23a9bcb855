"""100 tables of four at 100 moves a second, beside boardgame.io with a trivial game and no disk."""

from collections.abc import Iterator
from typing import Final

import uvloop

from benchmarks.figures import Figure, Options
from benchmarks.load.party import Tally
from benchmarks.load.peer_party import PeerParty
from benchmarks.load.servers import peer_server, whoopee_server
from benchmarks.load.steady import RATE_TOLERANCE, Reading, measure_load
from benchmarks.load.whoopee_party import WhoopeeParty

TABLES: Final = 100
MOVES_A_SECOND: Final = 100


def measure(options: Options) -> Iterator[Figure]:
    with peer_server(options.folder) as server:
        tally = Tally()
        peers = [PeerParty(tally) for _ in range(TABLES)]
        theirs = uvloop.run(measure_load(server, peers, MOVES_A_SECOND, options.seconds))
    yield from _figures("boardgame.io", theirs)
    with whoopee_server(options.folder) as server:
        tally = Tally()
        parties = [WhoopeeParty(tally, number) for number in range(TABLES)]
        ours = uvloop.run(measure_load(server, parties, MOVES_A_SECOND, options.seconds))
    yield from _figures("Whoopee", ours)
    yield Figure("Whoopee: moves that players sent", 100 * ours.sent_share, "%")
    yield Figure("CPU a move, to theirs", ours.cpu_ms_a_move / theirs.cpu_ms_a_move).at_most(0.8)
    yield Figure("memory a socket, to theirs", ours.kib_a_socket / theirs.kib_a_socket).at_most(0.5)
    yield Figure("p99, to theirs", ours.p99_ms / theirs.p99_ms).at_most(1)


def _figures(who: str, reading: Reading) -> Iterator[Figure]:
    rate = Figure(f"{who}: moves a second", reading.moves_a_second)
    yield rate.at_least(RATE_TOLERANCE * MOVES_A_SECOND)
    yield Figure(f"{who}: CPU a move", reading.cpu_ms_a_move, "ms")
    yield Figure(f"{who}: memory a socket", reading.kib_a_socket, "KiB")
    yield Figure(f"{who}: median to all four screens", reading.median_ms, "ms")
    yield Figure(f"{who}: p99 to all four screens", reading.p99_ms, "ms")
