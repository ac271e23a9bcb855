import json
import re

import pytest

from whoopee.service.client_files import PAGE, WEB
from whoopee.service.joining import page_words
from whoopee.words import catalogue, languages

PAGES = [WEB / PAGE, WEB.parent / "server/password/page/page.html"]
NASTY = "</script><b>"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_word_of_a_pages_body_is_the_catalogues_and_stays_text(path, monkeypatch):
    entries = dict.fromkeys(catalogue(), NASTY)
    monkeypatch.setattr(page_words, "catalogue", lambda language="en": entries)
    body = page_words.with_words(path.read_text(encoding="utf-8"), {}).partition("<body>")[2]
    script = re.search(r'id="languages">(.*?)</script>', body)
    carried = json.loads(script[1])
    assert tuple(carried) == languages()
    assert set(carried["ar"]["words"].values()) == {NASTY}
    shown = re.sub(r"<[^>]*>|\$script", " ", body.replace(script[1], ""))
    assert set(shown.split()) == {"&lt;/script&gt;&lt;b&gt;"}
