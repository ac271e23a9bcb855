"""All the files of the site. docs/pocket.md lists them."""

import asyncio
from itertools import product
from pathlib import Path

import msgspec

from whoopee.games import BOXES
from whoopee.games.printouts import CannotPrint, NotInstalled, Order, Paper, check_installed, fulfil
from whoopee.games.shelf import shelf
from whoopee.pocket.building.archives import Files, Tell
from whoopee.pocket.building.licences import licences
from whoopee.pocket.building.output import put_in
from whoopee.pocket.building.page import check_server, pocket_page
from whoopee.pocket.building.parts import fetch_all
from whoopee.pocket.building.programs import CannotBuild
from whoopee.pocket.building.python import python_files
from whoopee.service import boxes, client_files, offline
from whoopee.service.host import Caller
from whoopee.service.joining.client import join
from whoopee.service.published import SHELF
from whoopee.service.requests import Request
from whoopee.words import ENGLISH, languages


def write_site(folder: Path, server: str | None, tell: Tell) -> None:
    if server is not None:
        check_server(server)
    try:
        if folder.exists() and not folder.is_dir():
            raise CannotBuild(f"{folder} is a file. Choose a folder.")
        site = _site(server, tell)
        tell(f"Writing {len(site)} files, {sum(map(len, site.values())) / 1e6:.0f} MB")
        put_in(folder, site)
    except OSError as error:
        raise CannotBuild(f"Could not use {error.filename or folder}: {error.strerror}.") from None


def _site(server: str | None, tell: Tell) -> Files:
    parts = fetch_all(tell)
    pdfs = printouts(tell)
    site = client(server, has_pdfs=bool(pdfs)) | pdfs
    site |= {f"python/{name}": content for name, content in python_files(parts, tell).items()}
    site["licences.txt"] = licences(parts)
    site[".nojekyll"] = b""  # GitHub Pages then publishes a branch as it is.
    return site | {offline.SCRIPT: offline.worker_script(site)}


def client(server: str | None, *, has_pdfs: bool = True) -> Files:
    """All that runs without Python."""
    sources = client_files.contents()
    if not has_pdfs:
        unprinted = [msgspec.structs.replace(box, printing=False) for box in shelf()]
        sources[SHELF] = msgspec.json.encode(unprinted)
    site = join(sources).site()
    site[client_files.PAGE] = pocket_page(site[client_files.PAGE], server)
    numbers = asyncio.run(boxes.real_cards(Request({}, {}, None, b"", Caller())))
    site[boxes.REAL_CARDS_PATH.removeprefix("/")] = numbers.body
    return site


def printouts(tell: Tell) -> Files:
    """The boxes' PDFs or, without Typst, none."""
    try:
        check_installed()
    except NotInstalled as fault:
        tell(f"The site will have no PDFs. {fault}")
        return {}
    games = [box.name for box in BOXES.values() if box.printing]
    pdfs = {}
    for language in languages():
        folder = "print" if language == ENGLISH else f"print/{language.lower()}"
        tell(f"Making the PDFs in {folder}")
        for game, paper, outline in product(games, Paper, (False, True)):
            name = f"{folder}/{game}-{paper}{'-outline' * outline}.pdf"
            order = Order(game, paper, outline=outline, language=language)
            try:
                # Undated, or each build would be a new version.
                pdfs[name] = fulfil(order, timestamp=0)
            except CannotPrint as fault:
                raise CannotBuild(f"Could not make {name}. {fault}") from None
    return pdfs
