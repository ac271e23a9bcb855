"""One connection's life: hello, then messages to its table until it goes."""

from typing import Final, NamedTuple

from whoopee.protocol import messages
from whoopee.protocol.commands import PROTOCOL_VERSION, Hello, Ping, Signal
from whoopee.protocol.refusals import Refused, mistakes_refused
from whoopee.service.decoding import MESSAGES, decode, id_in
from whoopee.service.host import Caller, Link
from whoopee.service.rates import Allowance, Rate
from whoopee.service.tables import find_table
from whoopee.tables.clock import Clock
from whoopee.tables.codes import device_of
from whoopee.tables.hall import Hall
from whoopee.tables.signals import REACT
from whoopee.tables.table import Table
from whoopee.words import phrase

HELLO_SECONDS: Final = 10.0
SILENCE_SECONDS: Final = 30.0

_PONG: Final = messages.encode(messages.Pong())
_WORTH_RETRYING: Final = frozenset(
    {"silent", "too-fast", "too-many-sockets", "too-many-guesses", "server-full"}
    | {"disk-full", "not-saved", "broken"}
)


class ConnectionLimits(NamedTuple):
    messages: Rate = Rate(120, 40)
    reactions: Rate = Rate(5, 1)
    clock: Clock = Clock()
    """Times the silences. It is not the tables' clock, since a quicker game has no more pings."""


def say_bye(link: Link, refusal: Refused) -> None:
    link.close(messages.bye(refusal, retry=refusal.reason in _WORTH_RETRYING))


class Connection:
    """A table's `Socket`."""

    def __init__(self, link: Link, caller: Caller, limits: ConnectionLimits) -> None:
        self.device = ""
        self.screen = False
        self._caller = caller
        self._link = link
        self._clock = limits.clock
        self._messages = Allowance(limits.messages)
        self._reactions = Allowance(limits.reactions)
        self._silent_at: float | None = None
        """None while a message is being dealt with: a slow disk is not the device's silence."""
        self._watch = self._clock.call_at(self._clock.now() + HELLO_SECONDS, self._check_silence)

    def link_to(self, code: str, mark: str) -> str:
        return self._caller.link_to(code, mark)

    async def send(self, text: str) -> None:
        await self._link.send(text)

    async def dismiss(self, reason: str) -> None:
        say_bye(self._link, Refused(reason))

    async def run(self, hall: Hall, code: str) -> None:
        try:
            with mistakes_refused("serving a connection"):
                if (data := await self._receive(HELLO_SECONDS)) is not None:
                    await self._listen(await self._greet(data, hall, code))
        except Refused as refusal:
            say_bye(self._link, refusal)
        finally:
            self._watch.cancel()

    async def _greet(self, data: str | bytes, hall: Hall, code: str) -> Table:
        hello = decode(data, MESSAGES)
        if not isinstance(hello, Hello):
            raise Refused("hello-first")
        if hello.version != PROTOCOL_VERSION:
            raise Refused("wrong-version", theirs=hello.version, ours=PROTOCOL_VERSION)
        self.device = device_of(hello.token)
        self.screen = hello.screen
        self._caller.identify(self.device)
        table = await find_table(hall, code, self._caller, self.device)
        await table.join(self, hello.host_key)
        self._caller.note_joined()
        return table

    async def _listen(self, table: Table) -> None:
        try:
            while (data := await self._receive(SILENCE_SECONDS)) is not None:
                if not self._messages.spend():
                    raise Refused("too-fast")
                try:
                    await self._pass_on(data, table)
                except Refused as refusal:
                    await self.send(messages.answer(id_in(data), refusal))
        finally:
            await table.leave(self)

    async def _pass_on(self, data: str | bytes, table: Table) -> None:
        message = decode(data, MESSAGES)
        if isinstance(message, Ping):
            await self.send(_PONG)
        elif isinstance(message, Hello):
            raise Refused("bad-message", why=phrase("bad-messages.second-hello"))
        elif not isinstance(message, Signal):
            await table.handle(self, message)
        elif message.name != REACT or self._reactions.spend():
            await table.signal(self, message)

    async def _receive(self, patience: float) -> str | bytes | None:
        self._silent_at = self._clock.now() + patience
        data = await self._link.receive()
        self._silent_at = None
        return data

    def _check_silence(self) -> None:
        """One timer that looks again is cheaper than a new timer for each message."""
        now = self._clock.now()
        due = now + SILENCE_SECONDS if self._silent_at is None else self._silent_at
        if due <= now:
            say_bye(self._link, Refused("silent"))
        else:
            self._watch = self._clock.call_at(due, self._check_silence)
