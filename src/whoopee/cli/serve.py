"""`whoopee serve`: start the server, and say how to reach it."""

import logging
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from whoopee.cli.announcing import advise, announce, offer
from whoopee.cli.password import family_password
from whoopee.cli.terminal import DataOption, fail, say
from whoopee.server import addresses, ports
from whoopee.server.data_folder import DataFolder, Whereabouts


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps it to this machine.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=ports.HIGHEST_PORT,
            help="The port to listen on.",
            show_default=f"as last time, else {ports.USUAL_PORT} or the next free one",
        ),
    ] = None,
    data: DataOption = None,
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the browser.")
    ] = True,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that a proxy serves it at.")
    ] = None,
    password_file: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Ask each device for the family password in this file.",
            show_default="WHOOPEE_PASSWORD, else no password",
        ),
    ] = None,
) -> None:
    """Start the server and open the games in the browser."""
    # Imported here so that the other commands start without them.
    from whoopee.server import serving
    from whoopee.server.apart import DeckTrials
    from whoopee.server.keys import Keys
    from whoopee.server.limits import Limits
    from whoopee.server.network import Network
    from whoopee.server.password.secret import secret_in
    from whoopee.server.site import Site
    from whoopee.storage.schema import CannotOpen
    from whoopee.storage.sqlite import SqliteStore
    from whoopee.tables.clock import Clock
    from whoopee.tables.hall import Hall

    try:
        public_url = None if public_url is None else addresses.check_public_url(public_url)
    except ValueError as error:
        fail(f"--public-url: {error}")
    password = family_password(password_file)
    folder = DataFolder(data)
    try:
        if not folder.claim():
            if password is not None:
                say("To set or change the password, first stop the Whoopee that is running.")
            _point_to_running(folder, open_browser)
            return
        keys = None if password is None else Keys(password, secret_in(folder.path))
        store = SqliteStore(folder.path)
        last = folder.whereabouts()
        usual_port = last.usual_port if last else None
        wanted = (usual_port or ports.USUAL_PORT) if port is None else port
        listener = ports.listen(host, wanted, or_next=port is None)
    except (CannotOpen, ports.CannotListen) as error:
        fail(error)
    except OSError as error:
        fail(f"Cannot use the data folder {folder.path}: {error.strerror}.")

    bound: int = listener.getsockname()[1]
    own_url = addresses.own_url(host, bound)
    network = Network(lambda: [public_url] if public_url else addresses.network_urls(host, bound))

    def note_whereabouts() -> None:
        try:
            folder.note(
                Whereabouts(own_url, network.urls[0], bound if port is None else usual_port)
            )
        except OSError as error:
            say(f"Could not note the port for next time: {error.strerror}.")

    def moved() -> None:
        note_whereabouts()
        say("\nThis computer's network has changed.\n")
        offer(network.urls[0])
        advise(network.urls)

    note_whereabouts()
    network.on_change = moved
    if port is None and bound != wanted:
        say(f"Another program is using port {wanted}, so Whoopee is on {bound} from now on.")

    def ready() -> None:
        announce("Whoopee is ready!", own_url, network.urls[0])
        if public_url is None:
            advise(network.urls)
        if keys is not None:
            say("Each device is asked for the family password once. A table's link needs none.")
        elif public_url is not None:
            say("Anyone who finds that address can play. --password-file keeps strangers out.")
        say(f"Games are saved in {folder.path}. Press Ctrl-C to stop.")
        if open_browser:  # On its own thread, as some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()

    logging.basicConfig(format="%(levelname)s: %(message)s")
    hall = Hall(store, Clock(), apart=DeckTrials())
    site = Site(hall, Limits(), network, public_url, keys)
    serving.serve(site, listener, ready)


def _point_to_running(folder: DataFolder, open_browser: bool) -> None:
    running = folder.whereabouts()
    if running is None:
        fail(f"Another Whoopee is just starting on {folder.path}. Try again in a moment.")
    announce("Whoopee is already running.", running.own_url, running.network_url)
    if open_browser:
        webbrowser.open(running.own_url)
