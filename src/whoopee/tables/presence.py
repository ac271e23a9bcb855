"""Who is connected to a table now. None of this is saved."""

from typing import Final, Protocol

MAX_WATCHERS: Final = 40
"""Sockets with no seat, big screens included."""
MAX_TABS: Final = 6


class Socket(Protocol):
    """One connection. Neither method may wait for the other end, or raise because it has gone."""

    device: str
    screen: bool
    base_url: str
    """Where other devices can reach the server."""

    async def send(self, text: str) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


class Presence:
    def __init__(self) -> None:
        self.sockets: list[Socket] = []
        self.asks: dict[str, str] = {}
        """For a watcher's device, the player whose seat it is asking for."""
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

    def set_ear(self, socket: Socket, on: bool) -> None:
        self.ears = [socket] * on + [other for other in self.ears if other is not socket]

    def ear_for(self, device: str | None) -> Socket | None:
        """A player's own microphone, or else a big screen's."""
        own = (socket for socket in self.ears if socket.device == device)
        return next(own, None) or next((socket for socket in self.ears if socket.screen), None)

    def remove(self, socket: Socket) -> None:
        self.set_ear(socket, False)
        self.sockets = [other for other in self.sockets if other is not socket]
        if not self.playing(socket.device):
            self.asks.pop(socket.device, None)
