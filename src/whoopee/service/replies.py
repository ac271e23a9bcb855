"""The answer to a request, and the status that each refusal has."""

from typing import Final, NamedTuple

import msgspec

from whoopee.protocol.refusals import Refusal, Refused

_STATUSES: Final = {
    "no-token": 401,
    "password-needed": 401,
    "wrong-password": 403,
    "wrong-key": 403,
    "wrong-origin": 403,
    "locked": 403,
    "hosting-computer-only": 403,
    "not-at-table": 403,
    "host-only": 403,
    "no-such-media": 404,
    "no-such-table": 404,
    "no-such-game": 404,
    "no-such-game-number": 404,
    "no-deck-files": 404,
    "no-printout": 404,
    "file-cut-off": 408,
    "not-finished": 409,
    "not-asking": 409,
    "too-big": 413,
    "file-too-big": 413,
    "game-too-long": 413,
    "cannot-print": 422,
    "too-many-prints": 429,
    "too-many-replays": 429,
    "too-many-tables": 429,
    "too-many-guesses": 429,
    "too-many-passwords": 429,
    "damaged": 503,
    "broken": 500,
    "print-failed": 500,
    "no-printing": 501,
    "server-full": 503,
    "not-saved": 503,
    "disk-full": 507,
}


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    """As in HTTP, whatever carries it."""
    media_type: str = "application/json"
    file_name: str | None = None
    """The name to save it under, if it is a download."""


def as_json(value: object, status: int = 200) -> Reply:
    return Reply(msgspec.json.encode(value), status)


def refusing(refusal: Refused) -> Reply:
    return as_json(Refusal.of(refusal), _STATUSES.get(refusal.reason, 400))
