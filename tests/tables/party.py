"""A table on a clock that the test turns by hand, with devices that keep what they are sent."""

import asyncio
import itertools
import json

import msgspec

from whoopee.protocol.commands import Incoming
from whoopee.storage.records import Progress
from whoopee.storage.sqlite import SqliteStore
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall
from whoopee.tables.match import Match

MESSAGES = msgspec.json.Decoder(Incoming)


class HandClock(Clock):
    def __init__(self):
        self.time = 1000.0
        self.timers = []

    def now(self):
        return self.time

    def date(self):
        return 1_800_000_000 + self.time

    def call_at(self, when, callback):
        self.timers.append(HandTimer(self, when, callback))
        return self.timers[-1]


class HandTimer:
    def __init__(self, clock, when, callback):
        self.clock, self.when, self.callback = clock, when, callback

    def cancel(self):
        if self in self.clock.timers:
            self.clock.timers.remove(self)


class Device:
    ids = itertools.count()

    def __init__(self, party, name, screen=False):
        self.party, self.device, self.screen = party, name, screen
        self.messages = []
        self.dismissed = None

    def link_to(self, code, mark):
        return f"http://home/t/{code}"

    async def send(self, text):
        self.messages.append(json.loads(text))

    async def dismiss(self, reason):
        self.dismissed = reason

    def last(self, kind):
        return next(m for m in reversed(self.messages) if m["type"] == kind)

    @property
    def table(self):
        return self.last("table")

    @property
    def play(self):
        return self.last("play")

    @property
    def view(self):
        return self.play["sights"][0]["view"]

    def events(self, kind):
        sights = [m["sights"][0] for m in self.messages if m["type"] == "play"]
        return [event for sight in sights for event in sight["events"] if event["type"] == kind]

    def answer(self, command_id):
        """ "ok", the reason for a refusal, or None while there is no answer."""
        answers = [m for m in self.messages if m.get("id") == command_id]
        return answers[-1].get("reason", "ok") if answers else None

    async def do(self, kind, **fields):
        self.last_id = fields.setdefault("id", f"c{next(self.ids)}")
        await self.party.table.handle(self, MESSAGES.decode(json.dumps({"type": kind, **fields})))
        return self.answer(fields["id"])

    async def move(self, move, seat=None, **fields):
        sights = self.play["sights"]
        sight = sights[0] if seat is None else next(s for s in sights if s["view"]["seat"] == seat)
        fields.setdefault("cue", sight["cues"].get(move, ""))
        return await self.do("move", seat=sight["view"]["seat"], move=move, **fields)

    async def leave(self):
        await self.party.table.leave(self)


def seats(device, field):
    return [seat[field] for seat in device.table["seats"]]


class Party:
    def __init__(self, folder, open_store=SqliteStore):
        self.folder, self.open_store = folder, open_store
        self.clock = HandClock()
        self.hall = Hall(open_store(folder), self.clock, seed=1)

    async def join(self, name, screen=False, host_key=None):
        device = Device(self, name, screen)
        await self.table.join(device, host_key)
        return device

    async def lobby(self, game, *seats):
        """Each seat is a bot's level or a device's name; the first device is the host."""
        names = [seat for seat in dict.fromkeys(seats) if seat not in ("easy", "medium")]
        self.table = await self.hall.create(game, names[0], None, None)
        devices = {name: await self.join(name) for name in names}
        for index, seat in enumerate(seats):
            if seat in devices:
                assert await devices[seat].do("sit", name=f"{seat}{index}", face="cat") == "ok"
            else:
                assert await devices[names[0]].do("add-bot", level=seat) == "ok"
        return list(devices.values())

    async def start(self, game, *seats, settings=None, **position):
        """Start a game, from this position if one is given."""
        devices = await self.lobby(game, *seats)
        if settings:
            assert await devices[0].do("set", **settings) == "ok"
        assert await devices[0].do("start") == "ok"
        if position:
            saved = self.table._saved
            saved.match = Match.resume(saved.setup, Progress({"game": game, **position}, 1), 1)
            await self.table._save(None)
        return devices

    @property
    def game(self):
        return self.table._saved.match.game

    async def wait(self, seconds):
        clock = self.clock
        end = clock.time + seconds
        while clock.timers and (timer := min(clock.timers, key=lambda t: t.when)).when <= end:
            timer.cancel()
            clock.time = max(clock.time, timer.when)
            timer.callback()
            for table in self.hall.live.values():
                await asyncio.gather(*table._alarm.ringing)
        clock.time = end

    async def play_on(self, device):
        """Let a little time pass, after a move by the device in seat 0 if it has one."""
        cues = device.play["sights"][0]["cues"]
        if 0 in device.play["unready"]:
            await device.do("ready")
        elif cues and device.view["turn"] == 0:
            await device.move(next(iter(cues)))
        await self.wait(4)

    async def restart(self):
        await self.hall.close()
        self.hall = Hall(self.open_store(self.folder), self.clock, seed=1)
        self.table = await self.hall.find(self.table.code)
