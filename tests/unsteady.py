"""A plug-in that finds tests which pass only by winning a race: `-p tests.unsteady`.

Each test dawdles after what it does to a page, and the servers and browsers that the tests have
started are paused now and then.
"""

import random
import threading
import time
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Keyboard, Locator, Page

ACTIONS = {
    Page: ("goto", "reload", "go_back", "click"),
    Locator: ("tap", "click", "press", "fill", "wait_for"),
    Keyboard: ("press",),
}
MOST_DAWDLES = 40
LONGEST_DAWDLE_SECONDS = 1.5
LONGEST_PAUSE_SECONDS = 0.9


@pytest.fixture(autouse=True)
def dawdling(monkeypatch):
    waits = [random.uniform(0, LONGEST_DAWDLE_SECONDS) for _ in range(MOST_DAWDLES)]

    def slowed(action):
        def act(*arguments, **keywords):
            result = action(*arguments, **keywords)
            if waits:
                time.sleep(waits.pop())
            return result

        return act

    for owner, names in ACTIONS.items():
        for name in names:
            monkeypatch.setattr(owner, name, slowed(getattr(owner, name)))


def pause_a_child():
    """Often a busy one, since most of a browser's processes have nothing to do."""
    children = psutil.Process().children(recursive=True)
    busy = [child for child in children if child.status() == psutil.STATUS_RUNNING]
    if children:
        child = random.choice(random.choice([busy, children]) or children)
        child.suspend()
        time.sleep(random.uniform(0, LONGEST_PAUSE_SECONDS))
        child.resume()


@pytest.fixture(autouse=True, scope="session")
def stuttering():
    done = threading.Event()

    def stutter():
        while not done.wait(random.uniform(0.3, 1.5)):
            with suppress(psutil.NoSuchProcess):
                pause_a_child()

    thread = threading.Thread(target=stutter)
    thread.start()
    yield
    done.set()
    thread.join()
