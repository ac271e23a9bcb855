"""A live table. It does one thing at a time, in order of arrival: check, save, then show."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Final, NamedTuple

from whoopee.engine.decks import media_of
from whoopee.protocol import commands, messages
from whoopee.protocol.messages import answer, encode
from whoopee.protocol.refusals import Refused, faults_refused, refusal_after
from whoopee.storage.records import Judging, Setup, Step
from whoopee.tables import arrival, outgoing, requests, seating, settings
from whoopee.tables.agenda import Agenda, Due
from whoopee.tables.alarm import Alarm
from whoopee.tables.clock import Clock
from whoopee.tables.match import Match
from whoopee.tables.presence import MAX_TABS, Presence, Request, Socket
from whoopee.tables.roles import Roles, unless
from whoopee.tables.saved_table import SavedTable
from whoopee.tables.signals import relay, tell

RETRY_SECONDS: Final = 2.0
"""How long the table waits before trying one of its own moves again, when that has failed."""

_log = logging.getLogger(__name__)


class _Held(NamedTuple):
    socket: Socket
    command: commands.Move
    move: str


class Table:
    def __init__(self, saved: SavedTable, clock: Clock, apart: settings.Apart) -> None:
        self.code = saved.code
        self.present = Presence()
        self.last_used = clock.now()
        self._saved = saved
        self._clock = clock
        self._apart = apart
        self._lock = asyncio.Lock()
        self._agenda = Agenda()
        self._held: dict[int, _Held] = {}
        self._alarm = Alarm(clock, self._wake)
        self._trouble: Refused | None = None
        self._retry_at = 0.0

    @property
    def setup(self) -> Setup:
        return self._saved.setup

    @property
    def idle(self) -> bool:
        return not self.present.sockets and not self._lock.locked()

    async def join(self, socket: Socket, host_key: str | None = None) -> None:
        """If this raises Refused, the socket has not joined."""
        async with self._lock:
            try:
                await self._join(socket, host_key)
            except Exception as error:
                self._forget(socket)
                raise refusal_after(error, f"a device joined table {self.code}") from None

    async def leave(self, socket: Socket) -> None:
        async with self._lock:
            self._forget(socket)
            await self._show(table=True)

    async def handle(self, socket: Socket, command: commands.AnyCommand) -> None:
        """Carry out a command and answer it, or hold it and answer later."""
        async with self._lock:
            await self._answer(socket, command)

    async def signal(self, socket: Socket, signal: commands.Signal) -> None:
        await relay(socket, signal, self.setup, self._saved.match, self.present)

    def unanswered(self) -> list[messages.Request]:
        """The requests that no device here can answer."""
        roles = self._roles(self.setup)
        return [requests.for_answerer(roles, request) for request in requests.unanswered(roles)]

    async def answer_unanswered(self, request: str, yes: bool) -> None:
        async with self._lock:
            roles = self._roles(self._saved.draft())
            refused = seating.answer(roles, requests.unanswered(roles), request, yes, None)
            await self._save_setup(None, roles.setup, refused)

    async def open_with(self, setup: Setup, start: bool) -> None:
        """Save a new table for the first time."""
        async with self._lock:
            await (self._start(None, setup) if start else self._saved.save(None, setup=setup))

    async def show_again(self) -> None:
        async with self._lock:
            await self._show(table=True)

    async def keep_media(self, name: str, data: bytes) -> None:
        """Store one of the deck's own pictures or noises, which has been checked."""
        async with self._lock:
            setup = self._saved.draft()
            if name in media_of(setup.deck) and name not in setup.media:
                setup.media.append(name)
                await self._saved.save(None, setup=setup, new_media=(name, data))
                await self._show(table=True)

    async def close(self) -> None:
        async with self._lock:
            self.present = Presence()
            self._review()

    # Arriving and leaving

    async def _join(self, socket: Socket, host_key: str | None) -> None:
        if host_key is not None:
            setup = self._saved.draft()
            arrival.claim_with_key(setup, socket.device, host_key)
            await self._saved.save(None, setup=setup)
        if not self.setup.admits(socket.device, socket.screen):
            raise await self._turn_away(socket)
        arrival.check_room(self.setup, self.present, socket)
        tabs = self.present.tabs(socket.device)
        if len(tabs) >= MAX_TABS:  # The oldest goes, as it is the likeliest to be dead.
            self._forget(tabs[0])
            await tabs[0].dismiss("too-many-tabs")
        self.present.add(socket)
        setup = self._saved.draft()
        arrival.take_note(self._roles(setup))
        if setup != self.setup:
            try:
                await self._saved.save(None, setup=setup)
            except Refused:  # It is noted again at the next change, and shuts nobody out.
                _log.warning("Table %s could not save who has arrived", self.code)
        await self._show(table=True)

    async def _turn_away(self, socket: Socket) -> Refused:
        before = self.present.requests.get(socket.device)
        refusal = requests.knock(self._roles(self.setup), socket, self._clock.now())
        if self.present.requests.get(socket.device) is not before:
            await self._show(table=True)
        return refusal

    def _roles(self, setup: Setup) -> Roles:
        return Roles(setup, self.present, self._saved.in_round)

    def _forget(self, socket: Socket) -> None:
        self.present.remove(socket)
        self._held = {seat: held for seat, held in self._held.items() if held.socket is not socket}
        self.last_used = self._clock.now()

    # Commands

    async def _answer(self, socket: Socket, command: commands.AnyCommand) -> None:
        key = f"{socket.device[:8]}:{command.id}"
        try:
            if not self._saved.has_done(key) and not await self._do(socket, command, key):
                return
        except Exception as error:
            refusal = refusal_after(error, f"table {self.code} carried out a command")
            # What was saved is done, even if showing it failed.
            await socket.send(answer(command.id, None if self._saved.has_done(key) else refusal))
        else:
            await socket.send(answer(command.id))

    async def _do(self, socket: Socket, command: commands.AnyCommand, key: str) -> bool:
        """Says whether it was done, rather than held."""
        match command:
            case commands.Move():
                return await self._move(socket, command, key)
            case commands.Ready():
                await self._ready(socket, key)
            case commands.Vote() | commands.Accept() | commands.Heard():
                await self._judge(socket, command, key)
            case commands.Ear():
                self.present.set_ear(socket, command.on)
                await self._show(table=True)
            case commands.Hint():
                match = self._playing()
                hint = outgoing.hint_message(self.setup, match, command.seat, socket)
                await socket.send(encode(hint))
            case commands.Hurry():
                if not outgoing.seats_shown(self.setup, socket):
                    raise Refused("seated-only")
                self._agenda.hurry(self.setup, self._playing())
                self._review()
            case commands.Finish():
                unless(self._roles(self.setup).bars_deciding(socket.device))
                match = self._playing()
                with self._saved.all_or_nothing():
                    await self._save(key, match.finish())
            case commands.Start():
                unless(self._roles(self.setup).bars_running(socket.device))
                await self._start(key, self._saved.draft())
            case commands.Ask() | commands.AskToSit() | commands.Withdraw():
                requests.make(self._roles(self.setup), socket, command)
                await self._show(table=True)
            case _:
                await self._change_setup(socket.device, command, key)
        return True

    async def _move(self, socket: Socket, command: commands.Move, key: str) -> bool:
        match, seat = self._playing(), command.seat
        if seat not in outgoing.seats_shown(self.setup, socket):
            raise Refused("not-your-seat")
        if self.setup.paused:
            raise Refused("paused")
        if command.game_number not in (None, self.setup.game_number):
            raise Refused("too-late")
        move = match.check(seat, command.move, command.cue)
        if self._agenda.free_at(match, seat, move, by_person=True) > self._clock.now():
            if seat in self._held and self._held[seat].command.id != command.id:
                raise Refused("one-moment")
            self._held[seat] = _Held(socket, command, move)
            await self._show()
            return False
        with self._saved.all_or_nothing():
            await self._save(key, match.make(seat, move))
        return True

    async def _ready(self, socket: Socket, key: str) -> None:
        match = self._playing()
        seats = outgoing.seats_shown(self.setup, socket)
        if not seats:
            raise Refused("seated-only")
        if match.pace.when_ready(match.game) is None:
            raise Refused("nothing-to-agree")
        with self._saved.all_or_nothing():
            match.ready = sorted({*match.ready, *seats})
            await self._save(key)

    async def _judge(self, socket: Socket, command: commands.HearingCommand, key: str) -> None:
        hearing = self._agenda.hearing
        if hearing is None:
            raise Refused("too-late")
        seats = outgoing.seats_shown(self.setup, socket)
        await self._save_judging(key, hearing.after(command, socket, seats))
        if isinstance(command, commands.Heard) and command.noise and command.rating is not None:
            rating = commands.Signal("rating", command.rating, hearing.performance.seat)
            await tell(rating, self.present.sockets)

    async def _save_judging(self, key: str | None, judging: Judging) -> None:
        with self._saved.all_or_nothing():
            self._playing().judging = judging
            await self._save(key)

    async def _start(self, key: str | None, setup: Setup) -> None:
        if setup.phase == "playing":
            raise Refused("still-playing")
        seed = self._saved.seed
        with faults_refused():
            await settings.check_playable(setup, self._apart)
            match = Match.deal(setup, None if seed is None else seed + setup.game_number)
        setup.game_number += 1
        with self._saved.all_or_nothing():
            self._saved.match = match
            await self._save(key, [Step(None, None, match.game.opening)], setup)

    async def _change_setup(self, device: str, command: commands.SetupCommand, key: str) -> None:
        setup = self._saved.draft()
        with faults_refused():
            refused = seating.change(self._roles(setup), device, command)
            if setup.deck != self.setup.deck:
                await settings.check_playable(setup, self._apart)
        await self._save_setup(key, setup, refused)

    async def _save_setup(self, key: str | None, setup: Setup, refused: list[Request]) -> None:
        arrival.take_note(self._roles(setup))
        await self._saved.save(key, setup=setup)
        for request in refused:
            requests.say_no(request, self._clock.now())
        self._trouble = None
        await self._show(table=True)

    def _playing(self) -> Match:
        match = self._saved.match
        if match is None:
            raise Refused("not-playing")
        return match

    async def _save(
        self,
        key: str | None,
        steps: Sequence[Step] = (),
        setup: Setup | None = None,
        timed_out: int | None = None,
    ) -> None:
        table_changed = await self._saved.save(key, steps, setup) or self._trouble is not None
        self._trouble = None
        await self._show(steps, table=table_changed, timed_out=timed_out)

    # Showing, and the passing of time

    async def _show(
        self, steps: Sequence[Step] = (), *, table: bool = False, timed_out: int | None = None
    ) -> None:
        if table:
            requests.drop_finished(self._roles(self.setup), self._clock.now())
        trouble = self._trouble
        now = self._review()
        setup, match, sockets = self.setup, self._saved.match, self.present.sockets
        if table or self._trouble is not trouble:
            roles = self._roles(setup)
            for socket in sockets:
                seen = outgoing.table_message(self.code, roles, self._trouble, socket)
                await socket.send(encode(seen))
        if match is not None:
            events = [event for step in steps for event in step.events]
            held = self._held_moves()
            plays = outgoing.play_messages(
                setup, match, events, self._agenda, held, now, sockets, timed_out
            )
            for socket, play in zip(sockets, plays, strict=True):
                await socket.send(encode(play))

    def _held_moves(self) -> dict[int, str]:
        return {seat: held.move for seat, held in self._held.items()}

    def _review(self) -> float:
        """Bring the agenda up to date, and set the timer for the next thing on it."""
        now, agenda = self._clock.now(), self._agenda
        try:
            agenda.review(now, self.setup, self._saved.match, self.present, self._held_moves())
        except Exception as error:
            self._try_later(refusal_after(error, f"table {self.code} chose what to do next"))
            agenda.next, times = None, [self._retry_at]
        else:
            times = [wait.ends for wait in agenda.waits]
            if agenda.next is not None:
                times.append(max(agenda.next.at, self._retry_at))
        self._alarm.set(min(times, default=None))
        return now

    def _try_later(self, trouble: Refused) -> None:
        self._trouble = trouble
        self._retry_at = self._clock.now() + RETRY_SECONDS

    async def _wake(self) -> None:
        async with self._lock:
            shown, trouble = self._agenda.waits, self._trouble
            # Every change reviews the agenda, so what is due on it needs no second look.
            due = self._due(self._clock.now()) or self._due(self._review())
            if due is not None:
                try:
                    await self._carry_out(due)
                except Exception as error:
                    self._try_later(refusal_after(error, f"table {self.code} acted by itself"))
                    await self._show(table=True)
            elif self._trouble is not trouble:
                await self._show(table=True)
            elif self._agenda.waits != shown:
                await self._show()

    def _due(self, now: float) -> Due | None:
        due = self._agenda.next
        return due if due is not None and max(due.at, self._retry_at) <= now else None

    async def _carry_out(self, due: Due) -> None:
        if due.what in ("move", "timed-out"):
            timed_out = due.seat if due.what == "timed-out" else None
            with self._saved.all_or_nothing():
                await self._save(None, self._playing().make(due.seat, due.move), None, timed_out)
        elif due.what == "again":
            assert self._agenda.hearing is not None
            await self._save_judging(None, self._agenda.hearing.again())
        elif due.what == "held-move":
            held, before = self._held.pop(due.seat), self._saved.match
            step = before and before.step
            await self._answer(held.socket, held.command)
            if step == (self._saved.match and self._saved.match.step):
                await self._show()  # It was refused, and must stop being shown as held.
        elif due.what == "stand-in":
            setup = self._saved.draft()
            setup.seats[due.seat].stand_in_allowed = True
            await self._save(None, setup=setup)
        else:
            if due.what == "missed-host":
                self.present.missed_host = self.setup.host
            await self._show(table=True)
