"""A user's bot as a device at a table: it sits, plays at a bot's pace, and reconnects."""

import asyncio
import hmac
import re
import secrets
import threading
import traceback
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Final

import aiohttp
from platformdirs import user_state_path

from whoopee.cli.terminal import say
from whoopee.games import box_of, sample
from whoopee.lab.entrants import maker_of
from whoopee.lab.referee import Chooser
from whoopee.protocol.commands import PROTOCOL_VERSION
from whoopee.tables.agenda import TEMPOS

THINKING_SECONDS: Final = 10.0
PING_SECONDS: Final = 5.0
RETRY_SECONDS: Final = 1.0
_LINK: Final = re.compile(r"(?:(https?)://)?([^/\s]+)/(?:t/)?([A-Za-z]{4})/?(?:#key=(\S+))?")
_STAND_IN: Final = "A stand-in takes over. Run this again to have the seat back."

Message = dict[str, Any]


class CannotPlay(Exception):
    """Its text is for the user."""


class GuestBot:
    def __init__(self, link: str, bot: str, name: str) -> None:
        if not (parts := _LINK.fullmatch(link.strip())):
            raise CannotPlay(
                f"{link} is not a table's link, such as http://192.168.1.7:8642/t/BCDF."
            )
        scheme, host, self._code, self._key = parts.groups()
        self._server = f"{scheme or 'http'}://{host}"
        self._bot_name, self._name = bot, name
        self._token = _token_for(f"{host} {self._code.upper()} {name}")
        self._table: Message = {}
        self._bots: dict[int, Chooser] = {}
        """By the game's number, and only the latest."""

    async def play(self) -> None:
        """Until it is cancelled, or cannot go on."""
        # Unless it is `unsafe`, a jar takes no cookie from an address in numbers.
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            while True:
                try:
                    await self._visit(http)
                except (aiohttp.ClientError, TimeoutError) as error:
                    if getattr(error, "status", None) == 401:
                        raise CannotPlay(
                            "It has a password. Give the whole link, with its #key."
                        ) from None
                    if not self._table:
                        raise CannotPlay(f"Cannot reach {self._server}: {error}") from None
                await asyncio.sleep(RETRY_SECONDS)

    async def _visit(self, http: aiohttp.ClientSession) -> None:
        if self._key:
            (await http.post(f"{self._server}/sign-in", data={"key": self._key})).release()
        async with http.ws_connect(f"{self._server}/t/{self._code}/ws") as socket:
            await socket.send_json(
                {"type": "hello", "version": PROTOCOL_VERSION, "token": self._token}
            )
            pinging = asyncio.create_task(_keep_pinging(socket))
            try:
                await self._listen(socket)
            finally:
                pinging.cancel()

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """Each new state drops the move that was waiting, and is thought about afresh."""
        loop, has_asked = asyncio.get_running_loop(), False
        planned: tuple[float, Message] | None = None
        seen: object = None
        while True:
            wait = 3 * PING_SECONDS if planned is None else max(0.001, planned[0] - loop.time())
            try:
                received = await socket.receive(wait)
            except TimeoutError:
                if planned is None:
                    raise
                await _command(socket, planned[1])
                planned = None
                continue
            if received.type != aiohttp.WSMsgType.TEXT:
                return
            message = received.json()
            if message["type"] == "table":
                has_asked = await self._take_seat(socket, message, has_asked)
            elif message["type"] == "play" and seen != (seen := self._state_of(message)):
                began, (seconds, command) = loop.time(), await self._decide(message)
                planned = (began + seconds, command) if command else None
            elif self._is_turned_away(message):
                raise CannotPlay(message["message"])

    def _is_turned_away(self, message: Message) -> bool:
        """A seated bot's move may just have come too late."""
        if message["type"] == "bye":
            return not message["retry"]
        return message["type"] == "refused" and self._seat() is None

    def _state_of(self, play: Message) -> object:
        return (
            play["game_number"],
            play["step"],
            self._table["paused"],
            self._seat() in play["unready"],
        )

    def _seat(self) -> int | None:
        return next((at for at, it in enumerate(self._table.get("seats", ())) if it["mine"]), None)

    async def _take_seat(
        self, socket: aiohttp.ClientWebSocketResponse, table: Message, has_asked: bool
    ) -> bool:
        was_seated, self._table = self._seat() is not None, table
        if self._seat() is not None:
            if not was_seated:
                say(f"{self._name} has a seat at table {table['code']}. Press Ctrl-C to leave.")
        elif was_seated:
            raise CannotPlay(f"{self._name} has lost its seat.")
        elif not has_asked:
            self._bot()  # One that cannot be made takes no seat.
            await _command(socket, {"type": "sit-as-bot", "name": self._name})
        return True

    def _bot(self) -> Chooser:
        number = self._table["game_number"]
        if number not in self._bots:
            try:
                if (make := maker_of(self._table["game"], self._bot_name)) is None:
                    raise ValueError("random plays only in the simulator")
                self._bots = {number: make(secrets.randbits(32))}
            except Exception as error:
                raise CannotPlay(f"Cannot make the bot: {error}") from None
        return self._bots[number]

    async def _decide(self, play: Message) -> tuple[float, Message | None]:
        """A command, and how long a bot would take over it."""
        table, [sight] = self._table, play["sights"]
        if self._seat() in play["unready"]:
            return 0, {"type": "ready"}
        box = box_of(table["game"])
        if box.read_view is None:
            raise CannotPlay(f"{box.title} takes no bots from outside.")
        view = box.read_view(sight["view"], table["rules"], table["deck"])
        if table["paused"] or box.pace.table_moves.issuperset(view.legal_moves):
            return 0, None
        legal, game, is_due = view.legal_moves[:], sample(view), view.seat == view.turn
        move = await self._choice(view)
        if move in box.pace.table_moves or (move is None and not is_due):
            return 0, None
        if move not in legal:
            raise CannotPlay(f"{self._name} chose {move!r}, not one of {legal}. {_STAND_IN}")
        seconds = box.pace.bot_seconds(game, move) * TEMPOS[table["pace"]]
        command = {"type": "move", "seat": view.seat, "move": move, "cue": sight["cues"][move]}
        return seconds + box.pace.show_seconds(game, move), command

    async def _choice(self, view: object) -> str | None:
        """In a thread that can be left behind, since a bot may never return."""
        bot, answer = self._bot(), Future[object]()

        def think() -> None:
            answer.set_running_or_notify_cancel()
            try:
                answer.set_result(bot.choose(view))
            except (Exception, SystemExit):
                answer.set_exception(CannotPlay(f"{traceback.format_exc()}{_STAND_IN}"))

        threading.Thread(target=think, daemon=True).start()
        try:
            choice = await asyncio.wait_for(asyncio.wrap_future(answer), THINKING_SECONDS)
        except TimeoutError:
            late = f"{self._name} gave no move in {THINKING_SECONDS:g} s."
            raise CannotPlay(f"{late} {_STAND_IN}") from None
        return None if choice is None else " ".join(str(choice).lower().split())


async def _command(socket: aiohttp.ClientWebSocketResponse, fields: Message) -> None:
    await socket.send_json(fields | {"id": secrets.token_hex(8)})


async def _keep_pinging(socket: aiohttp.ClientWebSocketResponse) -> None:
    with suppress(aiohttp.ClientError):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send_json({"type": "ping"})


def _token_for(seat: str) -> str:
    """The same each time for this user, so that a bot which is started again has its seat back."""
    path = user_state_path("whoopee", appauthor=False, ensure_exists=True) / "bot.secret"
    path.touch(mode=0o600)
    if not path.read_bytes():
        path.write_bytes(secrets.token_bytes(32))
    return hmac.new(path.read_bytes(), seat.encode(), "sha256").hexdigest()
