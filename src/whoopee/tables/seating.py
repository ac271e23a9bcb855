"""The commands that change a table's setup. Each is given a draft, which is dropped if refused."""

import secrets
from typing import assert_never

from msgspec import UNSET

from whoopee.engine.fields import one_of
from whoopee.games import box_of
from whoopee.games.bots import levels_of
from whoopee.protocol import commands, names
from whoopee.protocol.refusals import Refused
from whoopee.storage.records import Newcomer, Seat, Setup
from whoopee.tables import handover, requests, settings
from whoopee.tables.handover import names_in_use, with_one, without
from whoopee.tables.presence import Request
from whoopee.tables.roles import Roles, unless
from whoopee.tables.settings import in_lobby


def new_setup(game: str, host: str) -> Setup:
    setup = Setup(game, {}, {}, host, secrets.token_urlsafe(18))
    settings.choose_game(setup, game)
    return setup


def change(roles: Roles, device: str, command: commands.SetupCommand) -> list[Request]:
    """Change `roles.setup`. Gives the requests that the command says no to."""
    setup = roles.setup
    match command:
        case commands.Sit():
            _sit(roles, device, command)
        case commands.SitAsBot():
            _sit(roles, device, commands.Sit(command.id, command.name, names.FACES[0]))
            setup.seats[-1].face, _ = names.free_bot(names_in_use(setup))
            setup.programs = with_one(setup.programs, device)
        case commands.AddBot():
            unless(roles.bars_running(device))
            add_bot(setup, command.level)
        case commands.Edit():
            _edit(roles, device, command)
        case commands.Remove():
            _remove(roles, device, setup.find(command.player))
        case commands.Order():
            unless(roles.bars_running(device))
            _order(setup, command.players)
        case commands.Set():
            unless(roles.bars_running(device))
            settings.change(setup, command, roles.in_round)
            _set(roles, command)
        case commands.TakeOver():
            _take_over(roles, device, command)
        case commands.StandIn():
            seat = setup.find(command.player)
            unless(roles.bars_standing_in(device, seat))
            seat.stand_in_allowed = True
        case commands.Hand():
            return _hand(roles, device, setup.find(command.player), command.device)
        case commands.Answer():
            theirs = [r for r in requests.waiting(roles) if requests.role_in(roles, r, device)]
            return answer(roles, theirs, command.request, command.yes, device)
        case commands.MakeHost():
            seat = setup.find(command.player)
            unless(roles.bars_making_host(device, seat))
            handover.make_host(setup, seat.device or device)
        case commands.ClaimHost():
            if device != setup.host and device not in setup.former_hosts:
                raise Refused("host-only")
            handover.make_host(setup, device)
        case commands.Lobby():
            unless(roles.bars_running(device))
            if setup.phase == "playing":
                raise Refused("still-playing")
            _to_lobby(setup)
        case commands.EndGame():
            unless(roles.bars_ending(device))
            if command.game_number != setup.game_number:
                raise Refused("too-late")
            _to_lobby(setup)
        case _:
            assert_never(command)
    return []


def sit(setup: Setup, device: str, name: str, face: str) -> None:
    name = names.clean_name(name, names_in_use(setup))
    _add_seat(setup, name, names.check_face(face)).device = device


def add_bot(setup: Setup, level: str) -> None:
    level = one_of("level", level, levels_of(setup.game))
    face, name = names.free_bot(names_in_use(setup))
    _add_seat(setup, name, face).bot = level


def answer(
    roles: Roles, answerable: list[Request], request_id: str, yes: bool, by: str | None
) -> list[Request]:
    """Gives the request if the answer is no. `by` is None for the hosting computer."""
    request = next((request for request in answerable if request.id == request_id), None)
    if request is None:
        raise Refused("not-asking")
    if not yes:
        return [request]
    setup, asker = roles.setup, request.device
    if (seat := requests.seat_of(roles, request)) is not None:
        _give(roles, seat, asker, by)
    else:
        setup.admitted = with_one(setup.admitted, asker)
        if not request.screen:
            setup.invited = with_one(setup.invited, asker)
        setup.removed = without(setup.removed, asker)
    return []


def _add_seat(setup: Setup, name: str, face: str) -> Seat:
    in_lobby(setup)
    most = box_of(setup.game).max_players
    if len(setup.seats) >= most:
        raise Refused("table-full", most=most)
    setup.players_ever += 1
    seat = Seat(f"p{setup.players_ever}", name, face)
    setup.seats.append(seat)
    return seat


def _sit(roles: Roles, device: str, command: commands.Sit) -> None:
    setup = roles.setup
    unless(roles.bars_sitting(device))
    sit(setup, device, command.name, command.face)
    _note_sitter(roles, device)
    only_a_tv = setup.host not in roles.seated and roles.present.only_screens(setup.host)
    if only_a_tv and device not in setup.strangers:
        # A TV is awkward to tap, so the first phone takes charge.
        handover.make_host(setup, device, reclaimable=True)


def _take_over(roles: Roles, device: str, command: commands.TakeOver) -> None:
    setup = roles.setup
    seat = setup.find(command.player)
    unless(roles.bars_taking_over(device, seat))
    setup.newcomers.pop(seat.player, None)
    name = names.clean_name(command.name, names_in_use(setup, but=seat))
    person = Newcomer(name, names.check_face(command.face), device)
    if roles.must_wait(device, seat):
        setup.newcomers[seat.player] = person
    else:
        handover.to_person(seat, person)
    _note_sitter(roles, device)


def _note_sitter(roles: Roles, device: str) -> None:
    setup = roles.setup
    setup.invited = without(setup.invited, device)
    if roles.seated and not roles.attended and device not in (setup.host, *roles.seated):
        setup.strangers = with_one(setup.strangers, device)


def _edit(roles: Roles, device: str, command: commands.Edit) -> None:
    setup = roles.setup
    seat = setup.find(command.player)
    unless(roles.bars_editing(device, seat))
    if command.name is not None:
        seat.name = names.clean_name(command.name, names_in_use(setup, but=seat))
    if command.face is not None:
        seat.face = names.check_face(command.face)
    if command.relaxed is not None:
        seat.relaxed = command.relaxed
    if command.bashful is not None:
        seat.bashful = command.bashful
    if command.level is not None:
        if seat.bot is None:
            raise Refused("not-a-bot")
        seat.bot = one_of("level", command.level, levels_of(setup.game))


def _remove(roles: Roles, device: str, seat: Seat) -> None:
    setup, leaver = roles.setup, seat.device
    unless(roles.bars_removing(device, seat))
    if setup.newcomers.pop(seat.player, None) is not None:
        return
    if setup.phase == "lobby":
        setup.seats.remove(seat)
        setup.borrowed = without(setup.borrowed, seat.player)
    else:
        handover.to_bot(setup, seat, roles.in_round)
    if setup.youngest == seat.player:
        setup.youngest = None
    if leaver is None:
        return
    if leaver != device:
        setup.removed = with_one(setup.removed, leaver)
        setup.invited = without(setup.invited, leaver)
        setup.screens = without(setup.screens, leaver)
        setup.newcomers = {p: new for p, new in setup.newcomers.items() if new.device != leaver}
    if not setup.seats_of(leaver):
        setup.admitted = without(setup.admitted, leaver)
        if leaver == setup.host and (heirs := without(roles.players_here, leaver)):
            handover.make_host(setup, heirs[0])


def _order(setup: Setup, players: list[str]) -> None:
    in_lobby(setup)
    if sorted(players) != sorted(seat.player for seat in setup.seats):
        raise Refused("order-changed")
    setup.seats = [setup.find(player) for player in players]


def _set(roles: Roles, command: commands.Set) -> None:
    setup = roles.setup
    if command.youngest is not UNSET:
        in_lobby(setup)
        setup.youngest = None if command.youngest is None else setup.find(command.youngest).player
    if command.locked is not None:
        setup.locked = command.locked
        setup.admitted = sorted(roles.present.devices()) if command.locked else []
        setup.invited = []


def _to_lobby(setup: Setup) -> None:
    handover.end_round(setup)
    setup.phase, setup.paused, setup.result = "lobby", False, None


def _hand(roles: Roles, device: str, seat: Seat, to: str | None) -> list[Request]:
    unless(roles.bars_deciding(device))
    asking = [r for r in requests.waiting(roles) if requests.seat_of(roles, r) is seat]
    if to is None:
        return asking
    if to == device:
        unless(roles.bars_taking(device, seat))
        hosts = roles.is_hosts(seat)
        handover.to_device(roles.setup, seat, device, roles.in_round)
        if hosts and device != roles.setup.host:
            roles.setup.borrowed.append(seat.player)
    elif seat.device is None:
        raise Refused("is-a-bot")
    elif all(request.device != to for request in asking):
        raise Refused("not-asking")
    else:
        _give(roles, seat, to, device)
    return []


def _give(roles: Roles, seat: Seat, to: str, by: str | None) -> None:
    setup = roles.setup
    with_role = handover.carries_the_role(setup, seat, setup.host in roles.here)
    handover.to_device(setup, seat, to, roles.in_round)
    setup.removed = without(setup.removed, to)
    if by not in setup.strangers:
        setup.strangers = without(setup.strangers, to)
    elif to not in (setup.host, *roles.seated):  # A stranger cannot vouch for anyone.
        setup.strangers = with_one(setup.strangers, to)
    if with_role:
        handover.make_host(setup, to, reclaimable=True)
