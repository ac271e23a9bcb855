"""What the service needs from its host, which may be a web server or a browser's worker."""

from collections.abc import Awaitable, Callable
from typing import Literal, Protocol, TypeVar

from whoopee.games.printouts import Order

T = TypeVar("T")

Rationed = Literal["new-tables", "wrong-codes", "replays", "prints", "uploads"]

Upload = Callable[[int], Awaitable[bytes | None]]
"""Waits for a body that is still arriving. None if it has more than that many bytes."""

Press = Callable[[Order], Awaitable[bytes]]
"""Makes a PDF."""


class Apart(Protocol):
    async def __call__(self, work: Callable[[], T], /) -> T:
        """Do slow work, where it holds up no table if there is such a place.

        A `functools.partial` may go to another process, so it and its result must pickle, and a
        busy host may refuse it. A closure stays in this process, and is only for light work.
        """


class Caller:
    """Whoever is asking. This one has the service to itself; a host of many subclasses it."""

    def base_url(self) -> str:
        """What goes before `/t/CODE` in a link for other devices."""
        return ""

    def other_base_urls(self) -> list[str]:
        """What to try if that one cannot be reached."""
        return []

    def key_to(self, code: str, mark: str) -> str | None:
        """What lets a guest in to that table, if the host has a password."""
        return None

    def link_to(self, code: str, mark: str, base_url: str | None = None) -> str:
        """A key goes after the `#`, which a browser puts in no request and no referrer."""
        key = self.key_to(code, mark)
        return f"{base_url or self.base_url()}/t/{code}" + (f"#key={key}" if key else "")

    def is_hosting_computer(self) -> bool:
        """Whether it is one of our pages, in a browser on the computer that runs the service."""
        return False

    def identify(self, device: str) -> None:
        """Learn which device it is."""

    def note_joined(self) -> None:
        """It has been let in to the table that it asked for."""

    def has_some(self, what: Rationed) -> bool:
        return True

    def spend(self, what: Rationed) -> bool:
        """Take one from the caller's allowance. False if none was left."""
        return True


class Link(Protocol):
    """Carries one connection's messages. No method raises because the device has gone."""

    async def receive(self) -> str | bytes | None:
        """The next message, or None as soon as either end has closed the link."""

    async def send(self, text: str) -> None:
        """Never waits for the device, since a whole table would wait too."""

    def close(self, farewell: str) -> None:
        """Send this last message, and carry no more."""
