import re

from whoopee.service.client_files import PAGE, WEB
from whoopee.service.joining.page_words import with_words
from whoopee.words import catalogue


def test_every_word_of_the_pages_body_is_the_catalogues_and_stays_text():
    page = with_words((WEB / PAGE).read_text(encoding="utf-8"), dict.fromkeys(catalogue(), "<b>"))
    body = page.partition("<body>")[2]
    assert set(re.sub("<[^>]*>", " ", body).split()) == {"&lt;b&gt;"}
