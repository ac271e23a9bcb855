"""A program that speaks the wire protocol to a real server."""

import asyncio
import itertools
import json
import secrets

import httpx
from websockets.asyncio.client import connect

# No connection is kept, since tests kill their servers.
HTTP = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))


def new_token():
    return secrets.token_urlsafe(18)


def post_table(url, token, **wish):
    return HTTP.post(f"{url}/api/tables", json=wish, headers={"authorization": f"Bearer {token}"})


def get(url, **options):
    return HTTP.get(url, **options)


class Client:
    """`table` and `play` are the latest of each; `received` is every message, as it was sent."""

    ids = itertools.count()

    def __init__(self, url, code, token=None, **hello):
        self.address = f"{url.replace('http', 'ws', 1)}/t/{code}/ws"
        self.token = token or new_token()
        self.hello = {"type": "hello", "version": 1, "token": self.token, **hello}
        self.received = []
        self.table = self.play = None

    async def open(self, **options):
        self.socket = await connect(self.address, proxy=None, compression=None, **options)
        await self.send(self.hello)
        return self

    async def join(self, **options):
        await self.open(**options)
        await self.until("table")
        await self.catch_up()
        return self

    async def close(self):
        await self.socket.close()

    async def send(self, message):
        await self.socket.send(json.dumps(message))

    async def receive(self):
        text = await asyncio.wait_for(self.socket.recv(), 20)
        self.received.append(text)
        message = json.loads(text)
        if message["type"] in ("table", "play"):
            setattr(self, message["type"], message)
        return message

    async def until(self, *kinds):
        while (message := await self.receive())["type"] not in kinds:
            assert message["type"] != "bye", message
        return message

    async def catch_up(self):
        await self.send({"type": "ping"})
        await self.until("pong")

    async def command(self, kind, **fields):
        await self.send({"type": kind, "id": f"c{next(self.ids)}", **fields})
        return await self.until("ok", "refused")
