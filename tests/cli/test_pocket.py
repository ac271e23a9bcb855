import os
import re
import shutil

import pytest

from whoopee.pocket.building import cache, parts
from whoopee.pocket.building.output import LIST


def test_a_file_is_not_a_folder(whoopee):
    (whoopee.folder / "site").write_text("mine")
    done = whoopee.run("pocket", "site")
    assert (done.returncode, done.stderr) == (1, "whoopee: site is a file. Choose a folder.\n")


@pytest.mark.slow
def test_the_same_source_gives_the_same_site_which_any_host_can_serve(whoopee, monkeypatch):
    first = whoopee.run("pocket", "one", timeout=300)
    assert first.returncode == 0, first.stderr
    fetched = cache.folder()
    monkeypatch.setenv("XDG_CACHE_HOME", str(whoopee.folder / "cache"))
    if cache.folder() != fetched:  # So that it compiles afresh, on a system that heeds that.
        cache.folder().mkdir(parents=True)
        for part in parts.ALL:
            shutil.copy(fetched / part.file_name, cache.folder())
    whoopee.options["env"] = {**os.environ, "TZ": "Pacific/Kiritimati"}
    second = whoopee.run("pocket", "two", timeout=300)
    assert "Making the PDFs in print/es" in second.stdout
    one, two = (whoopee.folder / name / LIST for name in ("one", "two"))
    assert one.read_text() == two.read_text()

    names = {line.split("  ")[1] for line in one.read_text().splitlines()[1:]}
    plain = r"[a-z0-9][a-z0-9.-]*(/[a-z0-9][a-z0-9.-]*)*"
    assert {name for name in names if not re.fullmatch(plain, name)} == {".nojekyll"}

    licences = (whoopee.folder / "one/licences.txt").read_text(encoding="utf-8-sig")
    for part in (*parts.FOR_PLAYING, *parts.FOR_DECK_FILES):
        assert f"\n{part.name} {part.version}\n===" in licences
    for piece in ("The Whoopee developers", "OPEN FONT LICENSE", "MPL-2.0", "CPython 3.14", "zip "):
        assert piece in licences
