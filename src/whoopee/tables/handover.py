"""What happens when a seat, or the host's role, changes hands. Who may cause it is in roles.py."""

from typing import Final, TypeVar

from msgspec.structs import replace

from whoopee.games.bots import levels_of, middle_level
from whoopee.protocol import names
from whoopee.storage.records import Newcomer, Seat, Setup

T = TypeVar("T")

MOST_REMEMBERED: Final = 100
"""Of each list of devices that a table keeps."""


def with_one(items: list[T], item: T) -> list[T]:
    return items if item in items else [*items, item][-MOST_REMEMBERED:]


def without(items: list[T], item: T) -> list[T]:
    return [other for other in items if other != item]


def names_in_use(setup: Setup, but: Seat | None = None) -> list[str]:
    seated = [seat.name for seat in setup.seats if seat is not but]
    return seated + [newcomer.name for newcomer in setup.newcomers.values()]


def to_person(seat: Seat, person: Newcomer) -> None:
    seat.name, seat.face, seat.device = person.name, person.face, person.device
    seat.bot, seat.bot_before, seat.wins = None, seat.bot, 0
    seat.tenure += 1


def to_bot(setup: Setup, seat: Seat, in_round: bool) -> None:
    _let_go(setup, seat, in_round)
    seat.face, seat.name = names.free_bot(names_in_use(setup))
    level = seat.bot_before if seat.bot_before in levels_of(setup.game) else None
    seat.device, seat.bot = None, level or middle_level(setup.game)
    seat.relaxed = seat.bashful = False
    seat.wins = 0


def to_device(setup: Setup, seat: Seat, device: str, in_round: bool) -> None:
    """The same person, on another device."""
    for finisher in setup.result or ():
        if (finisher.player, finisher.device) == (seat.player, seat.device):
            finisher.device = device
    _let_go(setup, seat, in_round)
    seat.device = device


def carries_the_role(setup: Setup, seat: Seat, host_is_here: bool) -> bool:
    """Whether this is the host's own seat: their only one, or their first if they are gone."""
    hosts = [s for s in setup.seats if s.device == setup.host or s.player in setup.borrowed]
    if len(hosts) > 1 and host_is_here:
        return False
    return seat is min(hosts, key=lambda s: (len(s.player), s.player), default=None)


def make_host(setup: Setup, device: str, *, reclaimable: bool = False) -> None:
    """`reclaimable` is for a host who did not choose to give the role away."""
    if device == setup.host:
        return
    former = setup.former_hosts
    if device in former:  # Whoever has had the role since then has no claim over this device.
        setup.former_hosts = former[: former.index(device)]
    elif reclaimable:
        setup.former_hosts = [*former, setup.host][:MOST_REMEMBERED]
    setup.host, setup.borrowed = device, []
    setup.strangers = without(setup.strangers, device)
    setup.removed = without(setup.removed, device)


def end_round(setup: Setup) -> None:
    """No hand is secret now, so those who were waiting for a bot's seat get it."""
    for seat in setup.seats:
        if seat.player in setup.newcomers:
            to_person(seat, setup.newcomers[seat.player])
    setup.newcomers, setup.hands_left = {}, []


def keep_result(setup: Setup) -> None:
    setup.result = [replace(seat) for seat in setup.seats]


def _let_go(setup: Setup, seat: Seat, in_round: bool) -> None:
    if in_round and seat.device is not None:
        setup.hands_left = with_one(setup.hands_left, (seat.device, seat.player))
    setup.borrowed = without(setup.borrowed, seat.player)
    seat.stand_in_allowed = False
    seat.tenure += 1
