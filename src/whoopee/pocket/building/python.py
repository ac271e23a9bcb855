"""The site's `python/` folder: Pyodide, and archives of code that is already compiled.

Compiling is most of the time that Pyodide takes to start.
"""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Final

from whoopee.pocket.building import cache
from whoopee.pocket.building.archives import Files, Tell, unzipped, write_all, zipped
from whoopee.pocket.building.parts import FOR_DECK_FILES, FOR_PLAYING, PYODIDE, Parts
from whoopee.pocket.building.programs import NODE_WANTED, program, run

_PACKAGE: Final = Path(__file__).resolve().parents[2]
_COMPILER: Final = Path(__file__).with_name("compile.mjs")
_RUNTIME: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LOCK: Final = "pyodide-lock.json"
_LIBRARY: Final = "python_stdlib.zip"
_TRANSLATION: Final = re.compile(r"/words/(?!en\.)[\w-]+\.json$")
_NOT_SOURCE: Final = (".pyc", ".so", ".pyd", ".orig", "~")
_OURS_LEFT_OUT: Final = {"web", "cli", "server", "lab", "envs", "sounds", "building", "layout"}
_LIBRARY_LEFT_OUT: Final = {
    *("_pyrepl", "_pydatetime", "_pydecimal", "_pyio", "bdb", "configparser", "cProfile", "dbm"),
    *("doctest", "email", "ftplib", "html", "http", "imaplib", "mailbox", "multiprocessing"),
    *("optparse", "pdb", "pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc"),
    *("smtplib", "sqlite3", "statistics", "tarfile", "trace", "unittest", "wsgiref"),
    *("xmlrpc", "zoneinfo"),
}
"""The biggest that nothing here imports. A test runs every route on what is left."""


def python_files(parts: Parts, tell: Tell) -> Files:
    pyodide = parts[PYODIDE]
    ours = _ours()
    # Python needs other languages only for the words in deck files.
    translations = {name: ours.pop(name) for name in [*ours] if _TRANSLATION.search(name)}
    groups = {
        "library": _without(unzipped(pyodide[_LIBRARY]), _LIBRARY_LEFT_OUT),
        "game": ours | _installed(parts[it] for it in FOR_PLAYING),
        "deck-readers": translations | _installed(parts[it] for it in FOR_DECK_FILES),
    }
    # With no packages listed, Pyodide has nothing that it could ask another host for.
    lock = json.loads(pyodide[_LOCK]) | {"packages": {}}
    return {
        **{name: pyodide[name] for name in _RUNTIME},
        _LOCK: json.dumps(lock).encode(),
        **{f"{name}.zip": _archive(name, files, pyodide, tell) for name, files in groups.items()},
    }


def _ours() -> Files:
    paths = (path.relative_to(_PACKAGE) for path in _PACKAGE.rglob("[!.]*") if path.is_file())
    return {
        f"whoopee/{path.as_posix()}": (_PACKAGE / path).read_bytes()
        for path in paths
        if not path.name.endswith(_NOT_SOURCE) and not {*path.parts} & _OURS_LEFT_OUT
    }


def _installed(wheels: Iterable[Files]) -> Files:
    return {
        name: content
        for wheel in wheels
        for name, content in wheel.items()
        if ".dist-info/" not in name and not name.endswith(".pyi")
    }


def _without(files: Files, modules: set[str]) -> Files:
    return {
        name: content
        for name, content in files.items()
        if PurePosixPath(name).parts[0].removesuffix(".py") not in modules
    }


def _archive(name: str, files: Files, pyodide: Files, tell: Tell) -> bytes:
    """Kept in the cache under a hash of what it is made from."""

    def compiled(scratch: Path) -> bytes:
        runtime, code = scratch / "pyodide", scratch / "code"
        command = [program("node"), str(_COMPILER), str(runtime), str(code)]
        tell(f"Compiling python/{name}.zip")
        write_all(runtime, {it: pyodide[it] for it in (*_RUNTIME, _LOCK, _LIBRARY)})
        write_all(code, files)
        run(command, scratch, f"Could not compile the Python. That needs {NODE_WANTED}.")
        names = (f"{it}c" if it.endswith(".py") else it for it in files)
        return zipped({it: (code / it).read_bytes() for it in names})

    digest = hashlib.sha256(PYODIDE.sha256.encode() + _COMPILER.read_bytes())
    digest.update(zipped(files, zipfile.ZIP_STORED))
    return cache.kept(f"{name}-{digest.hexdigest()[:16]}.zip", _is_an_archive, compiled)


def _is_an_archive(content: bytes) -> bool:
    return zipfile.is_zipfile(io.BytesIO(content))
