"""Which files travel together. It follows from the imports, so there is no list to keep."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Final

from whoopee.service.joining.linker import CannotJoin, Module, link

MAIN: Final = "main.js"
_WITH_MAIN: Final = re.compile(r"pages/front/page\.js|games/[^/]+/box\.js")
"""What the front page would otherwise ask for, one after the other."""
_STYLESHEET: Final = re.compile(rb'"([\w/-]+\.css)"')


class Sources:
    """The client's files, by their paths in `web/`."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._drawings = _drawings_by_home(files)

    def module(self, name: str) -> Module:
        return link(name, self._files[name])

    def bundles(self) -> dict[str, set[str]]:
        """The files in each bundle, by the module that it is fetched for.

        Two may share a file, so that no `import()` takes more than one request.
        """
        reach: dict[str, set[str]] = {}
        entries = [MAIN]
        while entries:
            if (entry := entries.pop()) not in reach:
                modules = self.imported_by(entry)
                reach[entry] = modules | self._riders(modules)
                entries += self._asked_for(modules)
        first = {MAIN, *filter(_WITH_MAIN.fullmatch, reach)}
        start = set[str]().union(*(reach[entry] for entry in first))
        return {MAIN: start} | {it: reach[it] - start for it in sorted(reach.keys() - start)}

    def imported_by(self, entry: str) -> set[str]:
        """A module, and all that must run before it."""
        found: set[str] = set()

        def visit(name: str, trail: tuple[str, ...]) -> None:
            if name in trail:
                circle = " > ".join((*trail[trail.index(name) :], name))
                raise CannotJoin(f"Modules import each other: {circle}.")
            if name not in found:
                found.add(name)
                for other, names in self.module(name).imports.items():
                    self._check_import(name, other, names)
                    visit(other, (*trail, name))

        visit(entry, ())
        return found

    def _check_import(self, name: str, other: str, names: list[str]) -> None:
        if other not in self._files:
            raise CannotJoin(f"{name} imports {other}, which is not there.")
        if lacking := sorted(set(names) - self.module(other).exports):
            raise CannotJoin(f"{name} imports {lacking[0]}, which {other} does not export.")

    def _asked_for(self, modules: Iterable[str]) -> Iterable[str]:
        for name in modules:
            for pattern in self.module(name).later:
                if not (matches := list(filter(re.compile(pattern).fullmatch, self._files))):
                    path = pattern.replace("\\", "")
                    raise CannotJoin(f"{name} imports {path}, which is not there.")
                yield from matches

    def _riders(self, modules: Iterable[str]) -> set[str]:
        """The stylesheets that these name, and the drawings of their folders."""
        riders: set[str] = set()
        for name in modules:
            riders.update(it.decode() for it in _STYLESHEET.findall(self.module(name).function))
            riders.update(self._drawings.get(posixpath.dirname(name), ()))
        return riders & self._files.keys()


def _drawings_by_home(names: Iterable[str]) -> dict[str, list[str]]:
    """A drawing's home is the nearest folder above it that has code."""
    homes = {"", *(posixpath.dirname(name) for name in names if name.endswith(".js"))}
    drawings = defaultdict(list)
    for name in names:
        if name.endswith(".svg"):
            home = name
            while home not in homes:
                home = posixpath.dirname(home)
            drawings[home].append(name)
    return drawings
