"""The service inside a worker. `web/platform/pocket/worker.js` is the other half.

No method returns an object to JavaScript, since Pyodide would keep it until told to free it.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeVar

from whoopee.games.printouts import Order
from whoopee.pocket.store import RecordStore
from whoopee.protocol.refusals import Refused, mistakes_refused
from whoopee.service.connection import ConnectionLimits, say_bye
from whoopee.service.replies import refusing
from whoopee.service.service import Service
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall
from whoopee.words import phrase

T = TypeVar("T")


class Browser(Protocol):
    """What the worker lends. Storage answers in JSON: `{"texts": [...]}` or `{"trouble": name}`."""

    def read(self, prefix: str, last: int) -> Awaitable[str]: ...

    def write(self, new_and_replacing: str) -> Awaitable[str]: ...

    def remove(self, prefixes: str) -> Awaitable[str]: ...

    def answer(self, request: int, status: int, media_type: str, body: bytes) -> None: ...

    def heard(self, link: int, text: str) -> None: ...

    def alive(self) -> None: ...


class Buffer(Protocol):
    """An `ArrayBuffer`, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class BrowserRecords:
    """`Records`, kept by the browser."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def read(self, prefix: str, last: int | None = None) -> list[str]:
        return await _texts(self._browser.read(prefix, last or 0), "damaged")

    async def write(self, new: dict[str, str], replacing: dict[str, str]) -> None:
        await _texts(self._browser.write(json.dumps([new, replacing])), "not-saved")

    async def delete(self, prefixes: list[str]) -> None:
        await _texts(self._browser.remove(json.dumps(prefixes)), "not-saved")


async def _texts(asked: Awaitable[str], reason: str) -> list[str]:
    answer = json.loads(await asked)
    if trouble := answer.get("trouble"):
        said = reason if trouble == "failed" else trouble
        raise Refused(said if said == "disk-full" else reason, phrase(f"pocket.storage.{said}"))
    texts: list[str] = answer["texts"]
    return texts


class _Link:
    def __init__(self, browser: Browser, number: int) -> None:
        self.inward: asyncio.Queue[str | None] = asyncio.Queue()
        self._browser = browser
        self._number = number
        self._open = True

    async def receive(self) -> str | None:
        return await self.inward.get() if self._open else None

    async def send(self, text: str) -> None:
        if self._open:
            self._browser.heard(self._number, text)

    def close(self, farewell: str) -> None:
        """The page lets go of a link when it hears a `bye`."""
        if self._open:
            self._open = False
            self.inward.put_nowait(None)
            self._browser.heard(self._number, farewell)


class _StoppedClock(Clock):
    """No link is ever silent by this clock. A page that says nothing is asleep, and not gone."""

    def now(self) -> float:
        return 0.0


class _Running(NamedTuple):
    hall: Hall
    service: Service
    housekeeping: asyncio.Task[None]


class Host:
    """Each method returns at once, and the browser is told what came of it."""

    def __init__(
        self, browser: Browser, clock: Clock | None = None, seed: int | None = None
    ) -> None:
        self._browser = browser
        self._records = BrowserRecords(browser)
        self._clock = clock or Clock()
        self._seed = seed
        self._links: dict[int, _Link] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._opening = asyncio.Lock()
        self._running: _Running | None = None

    def request(self, number: int, method: str, path: str, token: str, body: Buffer) -> None:
        self._begin(self._answer(number, method, f"/{path}", token, body.to_bytes()))

    def connect(self, number: int, code: str) -> None:
        self._links[number] = _Link(self._browser, number)
        self._begin(self._carry(number, code))

    def send(self, number: int, text: str | None = None) -> None:
        """With no text, the page has closed that link."""
        if link := self._links.get(number):
            link.inward.put_nowait(text)

    def forget(self) -> None:
        """Another tab may have played on, so whatever is asked next starts from what is stored."""
        self._begin(self._close())

    def check(self) -> None:
        """Say `alive` once storage answers, since a write that never ends stops a table too."""
        self._begin(self._check())

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, number: int, method: str, path: str, token: str, body: bytes) -> None:
        try:
            reply = await (await self._service()).request(method, path, token, body)
        except Refused as refusal:
            reply = refusing(refusal)
        self._browser.answer(number, reply.status, reply.media_type, reply.body)

    async def _carry(self, number: int, code: str) -> None:
        link = self._links[number]
        try:
            await (await self._service()).connect(code, link)
        except Refused as refusal:
            say_bye(link, refusal)
        finally:
            del self._links[number]

    async def _check(self) -> None:
        with suppress(Refused):
            await self._records.read("nothing/")
        self._browser.alive()

    async def _service(self) -> Service:
        """Not `Service.running`, which would load the bots' networks ahead of the first hand."""
        async with self._opening:
            if self._running is None:
                with mistakes_refused("opening the saved games"):
                    store = await RecordStore.open(self._records)
                hall = Hall(store, self._clock, self._seed, _in_place)
                limits = ConnectionLimits(clock=_StoppedClock())
                service = Service(hall, _in_place, _no_press, limits)
                self._running = _Running(hall, service, asyncio.create_task(hall.keep_house()))
            return self._running.service

    async def _close(self) -> None:
        async with self._opening:
            running, self._running = self._running, None
            if running is not None:
                running.housekeeping.cancel()
                await running.hall.close()


async def _in_place(work: Callable[[], T]) -> T:
    return work()


async def _no_press(order: Order) -> bytes:
    """The boxes' PDFs are files of the site."""
    raise Refused("no-printing", phrase("pocket.no-press"))
