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

    def remove(self, socket: Socket) -> None:
        self.sockets = [other for other in self.sockets if other is not socket]
        if not self.playing(socket.device):
            self.asks.pop(socket.device, None)
