"""What a device can show to be let in. All of it is signed, so no list of devices is kept."""

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Callable
from typing import Final, NamedTuple

from itsdangerous import BadSignature, Signer

from whoopee.tables.codes import LENGTH

_FAMILY: Final = "family"


class Invitation(NamedTuple):
    """The one table that a guest's key opens."""

    code: str
    mark: str


class Keys:
    def __init__(self, password: str, secret: bytes) -> None:
        """`secret` is this server's own. Without it, a key is no help in guessing the password."""
        self._secret = secret
        self._hash = self._hash_of(password)
        self._family = Signer(self._hash, salt="family")
        self._guests = Signer(self._hash, salt="guest")
        self._badges = Signer(secret, salt="badge")

    def is_password(self, typed: str) -> bool:
        """Slow on purpose, so call it in a thread."""
        return hmac.compare_digest(self._hash_of(typed), self._hash)

    def for_family(self) -> str:
        return self._family.sign(_FAMILY).decode()

    def is_familys(self, key: str) -> bool:
        return _opened(self._family.unsign, key) == _FAMILY

    def for_guest(self, invitation: Invitation) -> str:
        return self._guests.sign(invitation.code + invitation.mark).decode()

    def invitation_in(self, key: str) -> Invitation | None:
        text = _opened(self._guests.unsign, key)
        return None if text is None else Invitation(text[:LENGTH], text[LENGTH:])

    def new_badge(self) -> str:
        """It opens nothing, and outlasts the password: it says that a device was once let in."""
        return self._badges.sign(secrets.token_urlsafe(12)).decode()

    def wearer_of(self, badge: str) -> str | None:
        return _opened(self._badges.unsign, badge)

    def _hash_of(self, password: str) -> bytes:
        # Keyboards differ in how they make an accent, and a phone adds a space after a word.
        plain = unicodedata.normalize("NFKC", password).strip().encode(errors="surrogatepass")
        return hashlib.scrypt(plain, salt=self._secret, n=2**14, r=8, p=1)


def _opened(unsign: Callable[[str], bytes], signed: str) -> str | None:
    try:
        return unsign(signed).decode() if signed.isascii() else None
    except BadSignature:
        return None
