"""Where a device keeps its keys: in cookies that no script can read."""

from typing import Final

from aiohttp import web

from whoopee.server.keys import Invitation, Keys

FAMILY: Final = "whoopee-family"
GUEST: Final = "whoopee-guest"
BADGE: Final = "whoopee-badge"
KEPT_SECONDS: Final = 400 * 24 * 60 * 60
"""The longest that Chromium allows. Each visit to a page starts it again."""
MOST_TABLES: Final = 20
_BETWEEN: Final = "~"


class Cookies:
    """Those of one request that are genuine."""

    def __init__(self, request: web.Request, keys: Keys) -> None:
        self._keys = keys
        self._sent = request.cookies
        self.is_family = keys.is_familys(self._sent.get(FAMILY, ""))
        guests_keys = [] if self.is_family else self._sent.get(GUEST, "").split(_BETWEEN)
        self.invitations = [it for it in map(keys.invitation_in, guests_keys[:MOST_TABLES]) if it]
        """The latest first."""

    def wearer(self) -> str | None:
        return self._keys.wearer_of(self._sent.get(BADGE, ""))

    def invite(self, invitation: Invitation) -> None:
        others = (other for other in self.invitations if other.code != invitation.code)
        self.invitations = [invitation, *others][:MOST_TABLES]

    def keep(self, response: web.StreamResponse, secure: bool) -> None:
        kept = {BADGE: self._sent[BADGE] if self.wearer() else self._keys.new_badge()}
        if self.is_family:
            kept[FAMILY] = self._keys.for_family()
        else:
            kept[GUEST] = _BETWEEN.join(map(self._keys.for_guest, self.invitations))
        for name, value in kept.items():
            # Lax, so that a link in a message opens without asking again.
            response.set_cookie(
                name, value, max_age=KEPT_SECONDS, httponly=True, samesite="Lax", secure=secure
            )
