import json
import re
import subprocess

import pytest

from whoopee.service.client_files import contents
from whoopee.service.joining.bundles import Sources
from whoopee.service.joining.client import join
from whoopee.service.joining.linker import CannotJoin, link

PAGE = b'<script type="module" src="/web/main.js"></script>'
TRICKY = r"""
import { a as first, b } from "./other.js";
import * as all from "./other.js";
export { a as again } from "./other.js";
// import { nothing } from "./nowhere.js";
export const text = `one  // two ${[1].map((n) => `  /* ${n} */  \`  `)}\n  three`;
export const pattern = "a  /* b".replace(/ +\/\* /, " - ") + 4 / 2 / 1;
export const sum = first + +b + all.b;
export const quoted = 'import("./nowhere.js")';
"""


@pytest.fixture(scope="module")
def sources():
    return contents()


def small(sources, **modules):
    named = {f"{name}.js": text.encode() for name, text in modules.items()}
    return {"index.html": PAGE, "platform/bundles.js": sources["platform/bundles.js"]} | named


def node(code):
    command = ["node", "--input-type=module"]
    return subprocess.run(command, input=code, capture_output=True, check=True).stdout


def test_a_linked_module_gives_what_the_native_one_does(tmp_path):
    other = "export const a = 1;\nexport const b = 2;"
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "other.js").write_text(other)
    (tmp_path / "main.js").write_text(TRICKY)
    native = f"await import({json.dumps((tmp_path / 'main.js').as_uri())})".encode()
    linked = b"(%b)({need: %b})" % (
        link("main.js", TRICKY.encode()).function,
        link("other.js", other.encode()).function,
    )
    theirs, ours = (
        json.loads(node(b"console.log(JSON.stringify(%b))" % it)) for it in (native, linked)
    )
    assert ours == theirs
    assert ours["sum"] == 5


@pytest.mark.parametrize(
    ("main", "why"),
    [
        ("\nexport let count = 0;", "main.js, line 2: an export cannot change"),
        ("export default 1;", "export by name"),
        ('export * from "./other.js";', "export by name"),
        ('import other from "./other.js";', "import by name"),
        ('import { a } from "library";', "starts with ./ or ../"),
        ('import { b } from "./other.js";', "b, which other.js does not export"),
        ('import "./gone.js";', "gone.js, which is not there"),
        ('import("./gone.js");', "gone.js, which is not there"),
        ('import "./main.js";', "import each other"),
        ("await 1;", "belongs in a function"),
        ("console.log(import.meta.url);", "only in `new URL"),
        ("const = ;", "not JavaScript"),
    ],
)
def test_what_joining_would_change_the_meaning_of_is_refused(sources, main, why):
    with pytest.raises(CannotJoin, match=re.escape(why)):
        join(small(sources, main=main, other="export const a = 1;"))


def test_a_new_module_and_its_styles_travel_with_whatever_imports_them(sources):
    files = small(sources, main='import("./page.js")', page='import "./part.js"', part='"part.css"')
    assert Sources(files | {"part.css": b"", "unused.css": b""}).bundles() == {
        "main.js": {"main.js"},
        "page.js": {"page.js", "part.js", "part.css"},
    }


def test_every_stylesheet_comes_with_the_page_or_in_a_bundle(sources):
    assert [name for name in join(sources).files if re.fullmatch(r"(?!v/).*\.css", name)] == []


@pytest.mark.parametrize(
    ("changed", "moved"),
    [
        ("ui/dom.js", {"main.js"}),
        ("art/icons/home.svg", {"main.js"}),
        ("games/gus/game.js", {"main.js", "games/gus/game.js"}),
        ("table/table.css", {"main.js", "pages/table/page.js"}),
        ("sounds/01.mp3", {"main.js", "sounds/01.mp3"}),
        ("base.css", {"page.css"}),
    ],
)
def test_a_change_gives_new_addresses_to_what_holds_it_and_nothing_else(sources, changed, moved):
    before, after = join(sources), join(sources | {changed: sources[changed] + b"\n{}"})
    lasting = {name for name in after.files if name.startswith("v/")}
    assert {name.split("/", 2)[2] for name in lasting - before.files.keys()} == moved
    assert all(before.files[name] == after.files[name] for name in lasting & before.files.keys())
    assert before.page != after.page
