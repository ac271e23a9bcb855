"""The joined client: its page, and files whose addresses change with their content."""

import hashlib
import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple

from whoopee.service.client_files import PAGE
from whoopee.service.joining.bundles import MAIN, Sources
from whoopee.service.joining.linker import CannotJoin
from whoopee.service.joining.page_words import with_words
from whoopee.words import languages
from whoopee.words.typefaces import as_sent

LASTING: Final = "v/"
"""The folder, in `web/`, of the files that never change. Each is at `v/HASH/NAME`."""

_LOADER: Final = "platform/bundles.js"
_HASH_DIGITS: Final = 10
_JOINED: Final = (".html", ".js", ".css", ".svg")
_STAYING: Final = (".webmanifest", ".png")
"""An installed app is known by its manifest's address, and finds its icons from there."""
_PAGE_ADDRESS: Final = re.compile(r'(?<="/web/)(?!v/)[^"]+')
_PAGE_STYLES: Final = re.compile(r'(?:<link rel="stylesheet" href="/web/[^"]+" />\s*)+(?=\n)')
_STYLE_GAP: Final = re.compile(r"(?:\s|/\*.*?\*/)+", re.DOTALL)
_STYLE_ADDRESS: Final = re.compile(r"""url\(["']?(?!data:|#)([^"')]+)["']?\)""")


class Client(NamedTuple):
    page: bytes
    files: dict[str, bytes]
    """All that the page may ask for, by its path in `web/`. Each goes through `as_sent`."""

    def site(self) -> dict[str, bytes]:
        """Everything, by its path from the front page."""
        return {PAGE: self.page} | {
            f"web/{name}": as_sent(name, it) for name, it in self.files.items()
        }


def join(sources: Mapping[str, bytes]) -> Client:
    """Takes each file by its path in `web/`. The same files always give the same client."""
    return _Joiner(sources).client()


class _Joiner:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._sources = Sources(files)
        self._made: dict[str, bytes] = {}
        self._hashes: dict[str, str] = {}

    def client(self) -> Client:
        bundles = self._sources.bundles()
        start = bundles.pop(MAIN)
        bundled = start.union(*bundles.values())
        scripts = [name for name in self._files if name.endswith(".js") and name not in bundled]
        movable = [name for name in scripts if self._can_move(name)]
        whole = [name for name in self._files if not name.endswith(_JOINED + _STAYING)]
        table = {
            "files": {name: self._keep(name, self._files[name]) for name in [*whole, *movable]},
            "bundles": {
                entry: self._keep(entry, b"export default%b;" % self._bundle(names))
                for entry, names in bundles.items()
            },
        }
        self._keep(MAIN, self._start(start, table))
        page = self._page()
        # A page may show a drawing whose bundle it has not got, and a worker imports as usual.
        spent = {PAGE, *start, *self._hashes, *(it for it in bundled if not it.endswith(".svg"))}
        plain = self._files.keys() - spent
        plain = plain.union(*(self._sources.imported_by(it) for it in scripts if it not in movable))
        return Client(page, self._made | {name: self._files[name] for name in sorted(plain)})

    def _can_move(self, script: str) -> bool:
        module = self._sources.module(script)
        return not (module.imports or module.later or module.knows_its_address)

    def _keep(self, name: str, content: bytes) -> str:
        self._hashes[name] = hashlib.sha256(content).hexdigest()[:_HASH_DIGITS]
        self._made[self._address(name)] = content
        return self._hashes[name]

    def _address(self, name: str) -> str:
        if name not in self._hashes:
            if name not in self._files:
                raise CannotJoin(f"{PAGE} or one of its styles needs {name}, which is not there.")
            self._keep(name, self._files[name])
        return f"{LASTING}{self._hashes[name]}/{name}"

    def _start(self, names: set[str], table: object) -> bytes:
        return b"const loader=(%b)();\nexport const load=loader.start(import.meta.url,%b,%b);" % (
            self._sources.module(_LOADER).function,
            _as_json(table),
            self._bundle(names - {_LOADER}),
        )

    def _bundle(self, names: Iterable[str]) -> bytes:
        entries = (b"%b:%b" % (_as_json(name), self._packed(name)) for name in sorted(names))
        return b"{\n%b\n}" % b",\n".join(entries)

    def _packed(self, name: str) -> bytes:
        if name.endswith(".js"):
            return self._sources.module(name).function
        if name.endswith(".css"):
            return _as_json(self._styles(name, lambda path: f"/{path}"))
        return _as_json(self._files[name].decode())

    def _styles(self, name: str, address: Callable[[str], str]) -> str:
        def moved(match: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[1]))
            return f'url("{address(path)}")'

        return _STYLE_ADDRESS.sub(moved, _STYLE_GAP.sub(" ", self._files[name].decode()))

    def _page(self) -> bytes:
        def one_link(links: re.Match[str]) -> str:
            names = _PAGE_ADDRESS.findall(links[0])
            styles = (self._styles(it, lambda path: f"../../{self._address(path)}") for it in names)
            self._hashes |= dict.fromkeys(names, "")
            self._keep("page.css", "\n".join(styles).encode())
            return f'<link rel="stylesheet" href="/web/{self._address("page.css")}" />'

        words = {tag: f"/web/{self._address(f'words/{tag.lower()}.json')}" for tag in languages()}
        page = with_words(self._files[PAGE].decode().replace("\r\n", "\n"), words)
        page = _PAGE_STYLES.sub(one_link, page)
        return _PAGE_ADDRESS.sub(lambda name: self._address(name[0]), page).encode()


def _as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
