"""Every message that a table sends. Joining, rejoining and each move all pass through here."""

from collections.abc import Mapping
from typing import cast

from whoopee.engine.game import Event
from whoopee.games import box_of
from whoopee.games.bots import hint, levels_of
from whoopee.protocol import messages
from whoopee.protocol.refusals import Refused
from whoopee.storage.records import Seat, Setup
from whoopee.tables import requests
from whoopee.tables.agenda import Agenda
from whoopee.tables.marks import mark_of
from whoopee.tables.match import Match
from whoopee.tables.presence import Socket
from whoopee.tables.roles import Roles
from whoopee.tables.settings import preset_of
from whoopee.words import phrase


def seats_shown(setup: Setup, socket: Socket) -> list[int]:
    return [] if socket.screen else setup.seats_of(socket.device)


def table_message(
    code: str, roles: Roles, trouble: Refused | None, socket: Socket
) -> messages.Table:
    setup, present, device = roles.setup, roles.present, socket.device
    box = box_of(setup.game)
    waiting = requests.waiting(roles)
    watchers = {s.device for s in present.sockets if not s.screen and not setup.seats_of(s.device)}
    return messages.Table(
        code=code,
        link=socket.link_to(code, mark_of(setup)),
        game=setup.game,
        phase=setup.phase,
        game_number=setup.game_number,
        seats=[_seat(seat, roles, socket) for seat in setup.seats],
        you=_you(roles, socket),
        youngest=setup.youngest,
        asks_youngest=box.asks_youngest,
        players=(box.min_players, box.max_players),
        levels=levels_of(setup.game),
        locked=setup.locked,
        paused=setup.paused,
        turn_clock=setup.turn_clock,
        hints=setup.hints,
        options=setup.options,
        screens=sum(other.screen for other in present.sockets),
        watchers=len(watchers),
        asks=[
            messages.SeatRequest(request.device, request.seat[0])
            for request in waiting
            if request.seat and (roles.is_host(device) or request.device == device)
        ],
        trouble=None if trouble is None else trouble.message,
        trouble_phrase=None if trouble is None else trouble.phrase,
        relaxed=setup.relaxed,
        preset=preset_of(setup),
        rules=cast(messages.Rules, setup.rules),
        deck=cast(messages.Deck, setup.deck),
        requests=[
            requests.for_answerer(roles, request)
            for request in waiting
            if requests.role_in(roles, request, device)
        ],
        result=None if setup.result is None else [_finisher(s, socket) for s in setup.result],
        pace=setup.pace,
        media=setup.media,
        challenge=setup.challenge,
    )


def play_messages(
    setup: Setup,
    match: Match,
    events: list[Event],
    agenda: Agenda,
    held: Mapping[int, str],
    now: float,
    sockets: list[Socket],
    timed_out: int | None,
) -> list[messages.Play]:
    """One for each socket."""
    waits = [
        messages.Wait(what, seat, move, max(0, round((ends - now) * 1000)), round(seconds * 1000))
        for what, seat, move, ends, seconds in agenda.waits
    ]
    holding = [*match.early, *held.items()]
    plays = []
    for socket in sockets:
        seats = seats_shown(setup, socket)
        viewers: list[int | None] = [*seats] or [None]
        plays.append(
            messages.Play(
                game_number=setup.game_number,
                step=match.step,
                sights=[_sight(match, seat, events) for seat in viewers],
                waits=waits,
                held=[messages.Held(seat, move) for seat, move in holding if seat in seats],
                unready=agenda.unready,
                hearing=None if agenda.hearing is None else agenda.hearing.as_seen_by(socket),
                timed_out=timed_out,
            )
        )
    return plays


def hint_message(setup: Setup, match: Match, seat: int, socket: Socket) -> messages.Hint:
    if seat not in seats_shown(setup, socket):
        raise Refused("not-your-seat")
    box = box_of(setup.game)
    if box.hints is None:
        raise Refused("no-hints", phrase("box-lacks.hints", game=box.title_phrase))
    if not setup.hints:
        raise Refused("no-hints")
    good = hint(setup.game, match.game.view(seat))
    move = None if good.move in match.pace.table_moves else good.move
    return messages.Hint(seat, match.step, move, good.why, good.phrase)


def _holds(socket: Socket, device: str | None) -> bool:
    return device == socket.device and not socket.screen


def _you(roles: Roles, socket: Socket) -> messages.You:
    device = socket.device
    return messages.You(
        device=device,
        host=roles.is_host(device),
        screen=socket.screen,
        stand_in_host=device == roles.stand_in_host,
        removed=device in roles.setup.removed,
        can=roles.table_actions(socket),
        request=requests.for_asker(roles, device),
    )


def _finisher(seat: Seat, socket: Socket) -> messages.Finisher:
    mine = _holds(socket, seat.device)
    return messages.Finisher(seat.player, seat.name, seat.face, seat.bot, seat.wins, mine)


def _seat(seat: Seat, roles: Roles, socket: Socket) -> messages.Seat:
    setup, present = roles.setup, roles.present
    away = seat.device is not None and seat.device not in roles.here
    new = setup.newcomers.get(seat.player)
    return messages.Seat(
        player=seat.player,
        name=seat.name,
        face=seat.face,
        bot=seat.bot,
        relaxed=seat.relaxed,
        bashful=seat.bashful,
        wins=seat.wins,
        mine=_holds(socket, seat.device),
        host=seat.device == (roles.stand_in_host or setup.host),
        away=away,
        ear=seat.device is not None and present.ear_for(seat.device) is not None,
        stand_in=away and seat.stand_in_allowed,
        real_host=roles.is_hosts(seat),
        tenure=seat.tenure,
        newcomer=None
        if new is None
        else messages.Newcomer(new.name, new.face, _holds(socket, new.device)),
        can=roles.seat_actions(socket, seat),
        program=seat.device in setup.programs,
    )


def _sight(match: Match, seat: int | None, events: list[Event]) -> messages.Sight:
    view = match.game.view(seat)
    return messages.Sight(
        view=cast(messages.View, view.as_dict()),
        events=cast("list[messages.GameEvent]", match.game.events_for(seat, events)),
        cues={} if seat is None else match.cues(seat, view.legal_moves),
    )
