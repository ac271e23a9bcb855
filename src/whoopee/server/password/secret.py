"""The server's own secret, which it keeps beside the saved games."""

import secrets
from pathlib import Path
from typing import Final

FILE_NAME: Final = "sign-in.secret"
_BYTES: Final = 32


def secret_in(folder: Path) -> bytes:
    """One that is missing or cut short is made again, which only signs every device out."""
    path = folder / FILE_NAME
    path.touch(mode=0o600)
    if len(secret := path.read_bytes()) != _BYTES:
        path.write_bytes(secret := secrets.token_bytes(_BYTES))
    return secret
