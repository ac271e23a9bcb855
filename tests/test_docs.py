"""The manual leads nowhere that is not there, and leaves no command or option out."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from typer.main import get_command

from whoopee.cli import app

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
TOKENS = {page: MarkdownIt().enable("table").parse(text) for page, text in PAGES.items()}


def anchors(page):
    tokens = TOKENS[page]
    titles = [tokens[at + 1].content for at, it in enumerate(tokens) if it.type == "heading_open"]
    return [re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles]


def inline(page):
    return [child for token in TOKENS[page] for child in token.children or ()]


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, urlsplit(address))
        for page in PAGES
        for token in inline(page)
        if (address := token.attrGet("href") or token.attrGet("src"))
    ]
    broken = []
    for page, link in links:
        target = (page.parent / link.path).resolve() if link.path else page
        if link.scheme:
            continue
        if not target.exists() or (link.fragment and link.fragment not in anchors(target)):
            broken.append(f"{page.name}: {link.geturl()}")
    assert links
    assert broken == []


def test_every_path_from_the_projects_root_is_there():
    """One with a word in capitals stands for many."""
    paths = {
        token.content
        for page in PAGES
        for token in inline(page)
        if re.fullmatch(r"(src|tests|scripts|benchmarks|deploy)/[a-z_./-]+", token.content)
    }
    assert paths
    assert {path for path in paths if not (ROOT / path).exists()} == set()


def usages(command, name):
    yield name
    spellings = ((it.secondary_opts or it.opts)[0] for it in command.params)
    yield from (it for it in spellings if it.startswith("-"))
    for word, within in getattr(command, "commands", {}).items():
        yield from usages(within, f"{name} {word}")


def test_every_command_and_option_is_in_the_manual():
    manual = "".join(PAGES.values())
    assert {usage for usage in usages(get_command(app), "whoopee") if usage not in manual} == set()
