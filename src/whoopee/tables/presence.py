"""Who is connected to a table now. None of this is saved."""

from dataclasses import dataclass
from typing import Final, Protocol

from whoopee.protocol.messages import Wish

MAX_WATCHERS: Final = 40
"""Sockets with no seat, big screens included."""
MAX_TABS: Final = 6


class Socket(Protocol):
    """One connection. No method may wait for the other end, or raise because it has gone."""

    device: str
    screen: bool

    def link_to(self, code: str, mark: str) -> str:
        """The address at which other devices can reach a table."""

    async def send(self, text: str) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


@dataclass
class Request:
    id: str
    device: str
    screen: bool
    what: Wish
    seat: tuple[str, int] | None
    """The player and tenure that it names."""
    name: str | None = None
    screens: frozenset[str] = frozenset()
    """The table's screens when it was made."""
    refused: bool = False
    lapses: float | None = None
    """Only for a knock, whose device has no socket to end it by closing."""


class Presence:
    def __init__(self) -> None:
        self.sockets: list[Socket] = []
        self.requests: dict[str, Request] = {}
        """By the device that is asking."""
        self.turned_away: list[str] = []
        """The devices that have found the table locked."""
        self.missed_host: str | None = None
        """The host, once they have been away for long enough that another stands in."""
        self.ears: list[Socket] = []
        """The sockets that have a working microphone, the latest first."""

    def devices(self) -> set[str]:
        return {socket.device for socket in self.sockets}

    def tabs(self, device: str) -> list[Socket]:
        return [socket for socket in self.sockets if socket.device == device]

    def players(self) -> set[str]:
        """The devices that are here and can be shown a hand."""
        return {socket.device for socket in self.sockets if not socket.screen}

    def playing(self, device: str | None) -> bool:
        return device in self.players()

    def only_screens(self, device: str) -> bool:
        return bool(self.tabs(device)) and not self.playing(device)

    def add(self, socket: Socket) -> None:
        self.sockets.append(socket)
        if socket.device == self.missed_host and not socket.screen:
            self.missed_host = None

    def set_ear(self, socket: Socket, on: bool) -> None:
        self.ears = [socket] * on + [other for other in self.ears if other is not socket]

    def ear_for(self, device: str | None) -> Socket | None:
        """A player's own microphone, or else a big screen's."""
        own = (socket for socket in self.ears if socket.device == device)
        return next(own, None) or next((socket for socket in self.ears if socket.screen), None)

    def remove(self, socket: Socket) -> None:
        self.set_ear(socket, False)
        self.sockets = [other for other in self.sockets if other is not socket]
        request = self.requests.get(socket.device)
        if request is not None and request.lapses is None and not self.playing(socket.device):
            del self.requests[socket.device]
