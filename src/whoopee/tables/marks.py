"""What tells a table from a later one that is given the same four letters."""

import base64
import hashlib

from whoopee.storage.records import Setup


def mark_of(setup: Setup) -> str:
    """It is safe to show, since the host's key, which never changes, cannot be found from it."""
    return base64.urlsafe_b64encode(hashlib.sha256(setup.host_key.encode()).digest()[:6]).decode()
