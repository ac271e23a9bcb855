"""The service worker, which keeps a copy of either edition on the device."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Final

from whoopee.service.client_files import PAGE, path_of
from whoopee.words import ENGLISH
from whoopee.words.typefaces import TYPEFACES

SCRIPT: Final = "offline.js"
"""Where the script goes: beside the front page, since a worker covers only its own folder."""

_CODE: Final = ("platform/offline/worker.js", "platform/offline/handover.js")
_HASH_DIGITS: Final = 24
_IN_A_LANGUAGE: Final = re.compile(
    r"(?:^print/(?=.*/)|/words/(?!en\.)(?=.*json$)|/app-(?=.*webmanifest$))([\w-]+)"
)


def worker_script(files: Mapping[str, bytes], *, has_server: bool = False) -> bytes:
    """The script for a site of these files, by their relative paths. Write it as `SCRIPT`.

    It lists each file's hash, so a browser sees any change as a new version, and no file may
    change afterwards. Hidden files are left out, as many hosts do not serve them.
    """
    listed = {
        # Some hosts redirect `index.html` to its folder, and all serve it there.
        "" if path == PAGE else path: (_hash(content), len(content), *_language_of(path))
        for path, content in sorted(files.items())
        if path != SCRIPT and "/." not in f"/{path}"
    }
    version = _hash(json.dumps(listed).encode())
    edition = json.dumps({"version": version, "hasServer": has_server, "files": listed})
    code = (path_of(name).read_bytes() for name in _CODE)
    return b"\n".join([f"self.edition = {edition};".encode(), *code])


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_DIGITS]


def _language_of(path: str) -> list[str]:
    """The one whose devices save a file, unless all do. English words are every device's spare."""
    if found := _IN_A_LANGUAGE.search(path):
        return [found[1]]
    if path.startswith("print/"):
        return [ENGLISH]
    face = TYPEFACES.get(path.rpartition("/")[2])
    return [face.language] if face and face.language else []
