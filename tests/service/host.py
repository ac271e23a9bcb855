"""The least that a host of the service can be: no network, no limits, and nothing done apart."""

import asyncio
import json

from tests.tables.party import HandClock
from whoopee.protocol.refusals import Refused

TOKEN = "t" * 22


async def in_place(work):
    return work()


async def no_press(order):
    raise Refused("print-failed")


class QueueLink:
    def __init__(self):
        self.inward, self.outward = asyncio.Queue(), asyncio.Queue()
        self.closed = False

    async def receive(self):
        return None if self.closed else await self.inward.get()

    async def send(self, text):
        if not self.closed:
            self.outward.put_nowait(text)

    def close(self, farewell):
        if not self.closed:
            self.closed = True
            self.outward.put_nowait(farewell)
            self.inward.put_nowait(None)


class Device:
    """The other end of a link. `life` is done when the service has let it go."""

    def __init__(self, service, code):
        self.link = QueueLink()
        self.life = asyncio.create_task(service.connect(code, self.link))

    def send(self, kind, **fields):
        self.link.inward.put_nowait(json.dumps({"type": kind, **fields}))

    async def receive(self):
        return json.loads(await asyncio.wait_for(self.link.outward.get(), 30))

    async def ask(self, kind, **fields):
        self.send(kind, **fields)
        return await self.receive()

    async def hello(self):
        return await self.ask("hello", version=1, token=TOKEN)

    async def leave(self):
        self.link.inward.put_nowait(None)
        await self.life


class WoundClock(HandClock):
    def advance(self, seconds):
        self.time += seconds
        while due := [timer for timer in self.timers if timer.when <= self.time]:
            due[0].cancel()
            due[0].callback()
