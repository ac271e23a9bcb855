"""The licences of all that the site ships: in full where its package has the text, or by source."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from typing import Final

from whoopee.pocket.building.archives import Files
from whoopee.pocket.building.parts import PYODIDE, Parts
from whoopee.pocket.building.programs import CannotBuild
from whoopee.words.typefaces import TYPEFACES

_IN_PYODIDE: Final = {
    "Emscripten, with musl and LLVM's libraries": "https://github.com/emscripten-core/emscripten",
    "bzip2": "https://sourceware.org/bzip2/",
    "error-stack-parser": "https://github.com/stacktracejs/error-stack-parser",
    "Expat": "https://github.com/libexpat/libexpat",
    "HACL*": "https://github.com/hacl-star/hacl-star",
    "hiwire": "https://github.com/pyodide/hiwire",
    "libffi": "https://github.com/libffi/libffi",
    "mpdecimal": "https://www.bytereef.org/mpdecimal/",
    "SQLite": "https://sqlite.org/",
    "stackframe": "https://github.com/stacktracejs/stackframe",
    "XZ Utils": "https://github.com/tukaani-project/xz",
    "zlib": "https://zlib.net/",
    "Zstandard": "https://github.com/facebook/zstd",
}
"""Its package lists none of them. They follow from its build files and its built-in modules."""


def licences(parts: Parts) -> bytes:
    """With a byte order mark, since a host may not say how a text file is encoded."""
    sections = (
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _sections(parts)
    )
    return "\n\n".join(sections).replace("\r\n", "\n").encode("utf-8-sig")


def _sections(parts: Parts) -> Iterator[tuple[str, str]]:
    ours = distribution("whoopee").read_text("licenses/LICENSE")
    if ours is None:
        raise CannotBuild("This copy of Whoopee has lost its licence. Install it again.")
    yield "Whoopee", ours
    for name, licence in {face.name: face.licence for face in TYPEFACES.values()}.items():
        yield f"{name}, the typeface", licence.read_text(encoding="utf-8")
    yield from _of_pyodide(parts[PYODIDE])
    for part, files in parts.items():
        for name in sorted(files):
            if ".dist-info/licenses/" in name:
                yield f"{part.name} {part.version}", files[name].decode()
            elif ".dist-info/sboms/" in name:
                yield f"Compiled into {part.name}", "\n".join(_components(files[name]))


def _of_pyodide(files: Files) -> Iterator[tuple[str, str]]:
    package = json.loads(files["package.json"])
    python = json.loads(files["pyodide-lock.json"])["info"]["python"]
    source = f"{package['homepage']}/tree/{package['version']}"
    yield (
        f"Pyodide {package['version']}",
        f"Licence: {package['license']}. Its text, and the source code, are at\n{source}",
    )
    yield (
        f"CPython {python}",
        "Its licence, and those of the software that it includes, are at\n"
        f"https://docs.python.org/release/{python}/license.html\n"
        f"Its source code is at https://github.com/python/cpython/tree/v{python}\n"
        "It has Pyodide's changes. Here its library is compiled, and some modules are left out.",
    )
    yield (
        "Compiled into Pyodide",
        "Each has its licence with its source code.\n\n"
        + "\n".join(f"{name}: {address}" for name, address in _IN_PYODIDE.items()),
    )


def _components(bill: bytes) -> Iterator[str]:
    """From a CycloneDX bill of materials. One that is `excluded` was only used for building."""
    for it in json.loads(bill)["components"]:
        if it.get("scope") != "excluded":
            terms = ", ".join(each["expression"] for each in it["licenses"])
            links = {link["type"]: link["url"] for link in it.get("externalReferences", [])}
            yield f"{it['name']} {it['version']} ({terms}): {links.get('vcs', it['purl'])}"
