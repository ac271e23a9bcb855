import json

from whoopee.service.offline import SCRIPT, worker_script

SITE = {"index.html": b"page", "web/main.js": b"start();"}


def edition(files):
    text = worker_script(files).decode().removeprefix("self.edition = ")
    return json.JSONDecoder().raw_decode(text)[0]


def test_the_page_is_listed_as_its_folder_and_hidden_files_are_left_out():
    extras = {SCRIPT: b"older", ".nojekyll": b"", "web/.hidden": b"", "print/a.pdf": b"pdf"}
    assert edition(SITE | extras)["files"].keys() == {"", "print/a.pdf", *SITE} - {"index.html"}


def test_the_version_follows_the_files_and_not_their_order():
    version = edition(SITE)["version"]
    assert edition(dict(reversed(SITE.items())))["version"] == version
    assert edition(SITE | {"index.html": b"pagE"})["version"] != version
