"""Stands before every route. One that is not named here is for the family alone.

Only a key lets anyone in, never where they seem to be: a tunnel can look like this very computer.
"""

import re
from typing import Final
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.typedefs import Handler

from whoopee.protocol.refusals import Refused
from whoopee.server import api
from whoopee.server.keys import Invitation, Keys
from whoopee.server.password import page
from whoopee.server.password.cookies import Cookies
from whoopee.server.password.guesses import Guesser, Guesses
from whoopee.server.site import Site
from whoopee.server.visitors import Visitor
from whoopee.service.decoding import too_big
from whoopee.service.replies import as_json, refusing
from whoopee.tables.codes import tidy_code
from whoopee.tables.marks import mark_of

SIGN_IN: Final = "/sign-in"
FOR_ANYONE: Final = frozenset({SIGN_IN, "/healthz"})
FOR_ANY_GUEST: Final = re.compile(r"/web/.+|/offline\.js|/api/games/\{game\}")
"""The client's files, and what is in a game's box: the same on every server."""
FOR_ITS_GUESTS: Final = re.compile(r"/\{code\}|/(t|api/tables)/\{code\}(/.+)?")
"""All that is under a table's own paths."""
MAX_FORM_BYTES: Final = 16 * 1024


class Gate:
    def __init__(self, site: Site, keys: Keys) -> None:
        self._hall = site.hall
        self._keys = keys
        self._guesses = Guesses(keys, site.usage.limits)

    def guard(self, app: web.Application) -> None:
        """Call it after the usual headers are added, since its page has a policy of its own."""
        app.middlewares.insert(0, self._admit)
        app.add_routes([web.get(SIGN_IN, self._ask), web.post(SIGN_IN, self._sign_in)])
        app.on_response_prepare.append(page.add_policy)

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        resource = request.match_info.route.resource
        route = resource.canonical if resource else ""
        if route in FOR_ANYONE:
            return await handler(request)
        cookies = Cookies(request, self._keys)
        wants_page = request.method == "GET" and "text/html" in request.headers.get("accept", "")
        try:
            if not (cookies.is_family or await self._is_for_guest(request, route, cookies)):
                raise Refused("password-needed")
        except Refused as refusal:
            response = api.response(refusing(refusal))
            if wants_page and refusal.reason == "password-needed":
                response = await self._ask(request, response.status)
            response.headers["www-authenticate"] = f'Cookie form-action="{SIGN_IN}"'
            return response
        answer = await handler(request)
        if wants_page and not answer.prepared:
            cookies.keep(answer, Visitor(request).came_by_https())
        return answer

    async def _is_for_guest(self, request: web.Request, route: str, cookies: Cookies) -> bool:
        if FOR_ITS_GUESTS.fullmatch(route):
            code = tidy_code(request.match_info["code"])
            return any([await self._stands(it) for it in cookies.invitations if it.code == code])
        return bool(FOR_ANY_GUEST.fullmatch(route) and cookies.invitations)

    async def _stands(self, invitation: Invitation) -> bool:
        """Whether its table is still there. Refuses if that cannot be found out just now."""
        if invitation.code not in self._hall.store.codes:
            return False
        return mark_of((await self._hall.find(invitation.code)).setup) == invitation.mark

    async def _ask(self, request: web.Request, status: int = 200) -> web.Response:
        """A guest who has wandered off is shown the way back."""
        invitations = Cookies(request, self._keys).invitations
        table = next((it.code for it in invitations if it.code in self._hall.store.codes), None)
        return page.response(request, status, table)

    async def _sign_in(self, request: web.Request) -> web.Response:
        visitor, cookies = Visitor(request), Cookies(request, self._keys)
        try:
            visitor.check_origin()
            form = await _form_in(request)
            if "key" in form:
                invitation = self._keys.invitation_in(form["key"])
                if invitation is None or not await self._stands(invitation):
                    raise Refused("wrong-key")
                cookies.invite(invitation)
            else:
                guesser = Guesser.of(cookies.wearer(), visitor.address, visitor.came_by_proxy())
                await self._guesses.check(form.get("password", ""), guesser)
                cookies.is_family = True
        except Refused as refusal:
            return api.response(refusing(refusal))
        response = api.response(as_json({"ok": True}))
        cookies.keep(response, visitor.came_by_https())
        return response


async def _form_in(request: web.Request) -> dict[str, str]:
    body = await api.upload(request, MAX_FORM_BYTES)
    if body is None:
        raise too_big()
    return dict(parse_qsl(body.decode(errors="replace")))
