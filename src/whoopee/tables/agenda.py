"""What a table is waiting for, and what it will do next if nobody acts first.

The agenda is worked out afresh from the table's state after every change. All that it remembers
is when each wait began, so after a pause or a restart every wait begins again in full.
"""

from collections.abc import Hashable, Mapping
from typing import Final, Literal, NamedTuple

from whoopee.engine.pace import Chance, People, Person
from whoopee.games.bots import middle_level
from whoopee.storage.records import Seat, Setup
from whoopee.tables.hearing import REPORT_SECONDS, VERDICT_SECONDS, Hearing, hearing_now
from whoopee.tables.match import Match
from whoopee.tables.presence import Presence

RELAXED_PATIENCE: Final = 3.0
TEMPOS: Final = {"gentle": 1.0, "lively": 0.4, "quick": 0.25}
"""What bots' times and the table's own pauses are multiplied by. A person's chance never is."""
HURRIED: Final = 0.1
HOST_AWAY_SECONDS: Final = 10.0
PLAYER_AWAY_SECONDS: Final = 20.0
"""How long the others wait on someone who is away, before a bot plays for them."""
PROGRAM_PATIENCE: Final = 0.4
"""For somebody's own bot, which needs little time for a chance, or to come back."""
ALL_READY_SECONDS: Final = 0.3
UNASKED_READY_SECONDS: Final = 6.0
"""The wait between rounds for those who cannot say: a phone in mid-reload, or watchers of bots."""


_Making = Literal["move", "timed-out"]


class Due(NamedTuple):
    at: float
    wanted_at: float
    """When it would have come had no chance held it up. This orders those released together."""
    what: _Making | Literal["held-move", "again", "stand-in", "missed-host", "lapse"]
    seat: int = 0
    move: str = ""


class Wait(NamedTuple):
    """A running time that the players are shown."""

    what: Literal["chance", "clock", "hearing"]
    seat: int
    move: str | None
    ends: float
    seconds: float


class Agenda:
    def __init__(self) -> None:
        self.next: Due | None = None
        self.waits: list[Wait] = []
        self.unready: list[int] = []
        self.hearing: Hearing | None = None
        self._began: dict[Hashable, float] = {}
        self._began_before: dict[Hashable, float] = {}
        self._chances: list[tuple[Chance, float]] = []
        self._now = 0.0
        self._tempo = 1.0
        self._programs: set[int] = set()
        self._hurried: tuple[int, int] | None = None

    def hurry(self, setup: Setup, match: Match) -> None:
        """For the rest of this turn, if it is a bot's."""
        self._hurried = setup.game_number, match.game.turn_number

    def review(
        self,
        now: float,
        setup: Setup,
        match: Match | None,
        present: Presence,
        held: Mapping[int, str],
    ) -> None:
        self._now = now
        self._began_before, self._began = self._began, {}
        self.next, self.waits, self.unready, self._chances = None, [], [], []
        self.hearing = None
        players = present.players()
        here = [seat.device in players for seat in setup.seats]
        wanted = any(here) or any(new.device in players for new in setup.newcomers.values())
        if wanted and setup.host not in players and present.missed_host != setup.host:
            at = self._end(("host", setup.host), HOST_AWAY_SECONDS)
            self._offer(Due(at, at, "missed-host"))
        for request in present.requests.values():
            if request.lapses is not None:
                self._offer(Due(request.lapses, request.lapses, "lapse"))
        if match is None or match.game.turn is None or setup.paused:
            for seat, move in held.items():  # To be refused now, rather than left hanging.
                self._offer(Due(now, now, "held-move", seat, move))
            return
        if match.pace.when_ready(match.game):
            self.unready = [s for s, is_here in enumerate(here) if is_here and s not in match.ready]
        has_no_people = all(seat.bot or seat.device in setup.programs for seat in setup.seats)
        if wanted or (present.sockets and has_no_people):
            self._review_game(setup, match, match.game.turn, here, present, held)

    def free_at(self, match: Match, seat: int, move: str, by_person: bool) -> float:
        """When this move may be made without cutting short a chance that a person was given."""
        is_program = seat in self._programs
        binding = [
            (chance, ends)
            for chance, ends in self._chances
            if not by_person or (chance.seat != seat and (chance.binds_people or is_program))
        ]
        if not binding or move not in match.game.legal_moves(seat):
            return 0.0
        after = match.game.copy()
        after.apply(seat, move)
        lost = (ends for c, ends in binding if c.move not in after.legal_moves(c.seat))
        return max(lost, default=0.0)

    def _review_game(
        self,
        setup: Setup,
        match: Match,
        turn: int,
        here: list[bool],
        present: Presence,
        held: Mapping[int, str],
    ) -> None:
        people = _people(setup, here)
        self._programs = {
            at for at, seat in enumerate(setup.seats) if seat.device in setup.programs
        }
        is_hurried = self._hurried == (setup.game_number, match.game.turn_number)
        self._tempo = HURRIED if is_hurried and people[turn] is None else TEMPOS[setup.pace]
        for seat, person in enumerate(people):
            if person is not None:
                self._note_chances(match, seat, person)
        for seat, move in held.items():
            self._offer(Due(self.free_at(match, seat, move, True), 0.0, "held-move", seat, move))

        ready_move = match.pace.when_ready(match.game)
        if ready_move is not None:
            if not self.unready:
                asked = {seat for seat, person in enumerate(people) if person is not None}
                all_said = asked and asked.issubset(match.ready)
                seconds = ALL_READY_SECONDS if all_said else UNASKED_READY_SECONDS
                self._offer_move(match, turn, ready_move, seconds)
            elif setup.turn_clock and match.ready:
                self._offer_move(match, turn, ready_move, setup.turn_clock, "clock")
            return

        humans = [None if seat in self._programs else it for seat, it in enumerate(people)]
        self.hearing = hearing_now(setup, match, humans, here, present)
        if self.hearing is not None:
            self._await_verdict(match, self.hearing)
        elif (beat := match.pace.beat(match.game, people)) is not None:
            seconds = beat.seconds * (self._tempo if beat.brisk else 1)
            self._offer_move(match, beat.seat, beat.move, seconds)
        for seat, person in enumerate(people):
            if person is None:
                self._offer_bot(match, seat, setup.seats[seat].bot or middle_level(setup.game))
        waited_for = people[turn]
        if waited_for is not None:
            self._wait_for(match, turn, here[turn], setup.turn_clock * max(1, waited_for.patience))

    def _note_chances(self, match: Match, seat: int, person: Person) -> None:
        for chance in match.pace.chances(match.game, seat):
            seconds = chance.seconds * person.patience
            cue = match.pace.cue(match.game, seat, chance.move)
            ends = self._end(("chance", seat, chance.move, cue), seconds)
            if ends > self._now:
                self._chances.append((chance, ends))
                self.waits.append(Wait("chance", seat, chance.move, ends, seconds))

    def _await_verdict(self, match: Match, hearing: Hearing) -> None:
        seat, _, _, passed, failed, _ = hearing.performance
        if hearing.judging.passed is not None:
            move = passed if hearing.judging.passed else failed
            self._offer_move(match, seat, move, VERDICT_SECONDS)
            return
        ends = self._end(("hearing", hearing.cue, id(hearing.listener)), hearing.seconds)
        if ends > self._now:
            self.waits.append(Wait("hearing", seat, None, ends, hearing.seconds))
        if hearing.judging.votes and hearing.has_another_chance:
            self._offer(Due(ends, ends, "again"))
        else:
            ends += 0 if hearing.listener is None else REPORT_SECONDS
            at = max(ends, self.free_at(match, seat, passed, False))
            self._offer(Due(at, ends, "move", seat, passed))

    def _wait_for(self, match: Match, seat: int, here: bool, clock_seconds: float) -> None:
        if not here:
            patience = PROGRAM_PATIENCE if seat in self._programs else 1
            at = self._end(("away", seat), PLAYER_AWAY_SECONDS * patience)
            self._offer(Due(at, at, "stand-in", seat))
        if clock_seconds:
            ends = self._end(("clock", match.game.turn_number, clock_seconds), clock_seconds)
            if ends > self._now:
                self.waits.append(Wait("clock", seat, None, ends, clock_seconds))
            else:
                self._offer_bot(match, seat, middle_level(match.name), "timed-out")

    def _offer_bot(self, match: Match, seat: int, level: str, what: _Making = "move") -> None:
        move = match.plan(seat, level)
        if move is not None:
            seconds = match.pace.bot_seconds(match.game, move) * self._tempo
            if self._tempo != HURRIED:
                seconds += match.pace.show_seconds(match.game, move)
            self._offer_move(match, seat, move, seconds, what=what)

    def _offer_move(
        self,
        match: Match,
        seat: int,
        move: str,
        seconds: float,
        why: str = "",
        what: _Making = "move",
    ) -> None:
        wanted_at = self._end((why, seat, move, match.pace.cue(match.game, seat, move)), seconds)
        at = max(wanted_at, self.free_at(match, seat, move, False))
        self._offer(Due(at, wanted_at, what, seat, move))

    def _offer(self, due: Due) -> None:
        if self.next is None or due < self.next:
            self.next = due

    def _end(self, wait: Hashable, seconds: float) -> float:
        """When a wait ends, counted from the first of the reviews in a row that have named it."""
        began = self._began[wait] = self._began_before.get(wait, self._now)
        return began + seconds


def _people(setup: Setup, here: list[bool]) -> People:
    devices = [seat.device for seat in setup.seats]
    return [
        None
        if seat.bot or (seat.stand_in_allowed and not is_here)
        else Person(_patience(setup, seat), devices.count(seat.device) > 1)
        for seat, is_here in zip(setup.seats, here, strict=True)
    ]


def _patience(setup: Setup, seat: Seat) -> float:
    if seat.device in setup.programs:
        return PROGRAM_PATIENCE
    return RELAXED_PATIENCE if seat.relaxed or setup.relaxed else 1.0
