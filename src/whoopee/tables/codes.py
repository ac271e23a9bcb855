"""Room codes, and the ids of devices."""

import hashlib
import secrets
from typing import Final

LETTERS: Final = "BCDFGHJKMNPRSTWXZ"
"""No vowels or Y, so no words; no L, Q or V, which are mistaken for I, O and U."""
LENGTH: Final = 4
_RUDE: Final = ("FCK", "FKN", "SHT", "CNT", "DCK", "CCK", "TWT", "WTF", "NGR", "FGT", "KKK", "XXX")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not any(letters in code for letters in _RUDE):
            return code


def tidy_code(typed: str) -> str | None:
    """The code that was meant, or None if it cannot be one."""
    code = "".join(typed.split()).upper()
    return code if len(code) == LENGTH and all(letter in LETTERS for letter in code) else None


def device_of(token: str) -> str:
    """An id that is safe to store and to show, since the token cannot be found from it."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
