"""The share of a game against two bots that its one person spends watching, at each pace."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, get_args

from benchmarks.figures import Figure, Options
from whoopee.games.bots import new_bot
from whoopee.protocol.messages import Tempo
from whoopee.tables import seating
from whoopee.tables.agenda import Agenda
from whoopee.tables.match import Match
from whoopee.tables.presence import Presence

GAMES: Final = 60
CARD_SECONDS: Final = 2.0
PUMP_SECONDS: Final = 0.7
PRESS_SECONDS: Final = 0.7
"""For a soda or a call."""


class Phone:
    device = "phone"
    screen = False

    def link_to(self, code: str, mark: str) -> str:
        return code

    async def send(self, text: str) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


def play(game: str, pace: Tempo, seed: int) -> Counter[str]:
    """Milliseconds of the person's moves, of their timed chances, and of watching."""
    setup, present = seating.new_setup(game, Phone.device), Presence()
    present.add(Phone())
    seating.sit(setup, Phone.device, "Ann", "cat")
    for _ in range(2):
        seating.add_bot(setup, "easy")
    setup.pace, match = pace, Match.deal(setup, seed)
    agenda, person, now, spent = Agenda(), new_bot(game, "medium", seed), 0.0, Counter[str]()
    while match.game.turn is not None:
        if ready := match.pace.when_ready(match.game):
            match.make(match.game.turn, ready)
        agenda.review(now, setup, match, present, {})
        view, due = match.game.view(0), agenda.next
        move = person.choose(view) if view.legal_moves else None
        at, seat, what = float("inf"), 0, "moves"
        if move is not None and move not in match.pace.table_moves:
            is_card = move.startswith(("play", "draw", "pass"))
            at = now + (
                CARD_SECONDS if is_card else PUMP_SECONDS if move == "pump" else PRESS_SECONDS
            )
        if due is not None and due.at < at:
            at, seat, move, what = max(now, due.at), due.seat, due.move, "watching"
        chance = min(at, max((wait.ends for wait in agenda.waits), default=now)) - now
        chance *= what == "watching"
        spent.update({"chances": round(1000 * chance), what: round(1000 * (at - now - chance))})
        assert move is not None
        match.make(seat, move)
        now = at
    return spent


def measure(options: Options) -> Iterator[Figure]:
    for game in "fart", "gus":
        for pace in get_args(Tempo):
            spent = sum((play(game, pace, seed) for seed in range(GAMES)), Counter[str]())
            watching = Figure(
                f"{game}, {pace}: watching", 100 * spent["watching"] / spent.total(), "%"
            )
            yield watching.at_most(50) if pace == "lively" else watching
            chances = 100 * spent["chances"] / spent.total()
            yield Figure(f"{game}, {pace}: chances let go", chances, "%")
