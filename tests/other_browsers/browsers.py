"""Starts each browser that Playwright cannot drive. Each has all its files in the given folder."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import httpx
from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from websockets.sync.client import connect

from tests.browser.tabs import INSECURE_HOST
from tests.other_browsers.windows import (
    PATIENCE_SECONDS,
    DevToolsWindow,
    SeleniumWindow,
    WebKitWindow,
)
from tests.servers import ROOT

TOOLS = ROOT / ".tools"
# Selenium Manager is not run for a driver whose path is given. If it ever is, it stays at home.
SELENIUM_MANAGER = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
FIREFOX_PREFERENCES = {
    "browser.region.network.url": "",
    "network.dns.disabled": True,
    "network.dns.localDomains": INSECURE_HOST,
    "network.proxy.type": 0,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "ui.useOverlayScrollbars": 1,
}
# Toolbars would keep a window wider than a phone.
GTK_STYLES = "* { min-width: 0; margin: 0; padding: 0; border-width: 0 }"
FIREFOX_STYLES = ":root { min-width: 0 !important } #navigator-toolbox { visibility: collapse }"


def program(name):
    path = shutil.which(name)
    assert path, f"This test needs {name}. Run scripts/get_slow_tools."
    return path


def at_home_in(folder):
    """An environment with none of the developer's settings, proxies or desktop."""
    return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": folder, "TMPDIR": folder}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_display():
    options = ["-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with running(program("Xvfb"), *options, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def webkit(folder):
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text(GTK_STYLES)
    with virtual_display() as display, patch.dict(os.environ, SELENIUM_MANAGER):
        environment = at_home_in(folder) | {"DISPLAY": display}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield WebKitWindow(driver, "127.0.0.1", display)


@contextmanager
def _firefox(folder, binary):
    (folder / "profile/chrome").mkdir(parents=True)
    (folder / "profile/chrome/userChrome.css").write_text(FIREFOX_STYLES)
    options = webdriver.FirefoxOptions()
    options.binary_location = program(binary)
    options.arguments.extend(["-headless", "-profile", str(folder / "profile")])
    options.preferences.update(FIREFOX_PREFERENCES)
    geckodriver = program(TOOLS / "geckodriver/bin/geckodriver")
    service = webdriver.FirefoxService(
        str(geckodriver), log_output=str(folder / "log"), env=at_home_in(folder)
    )
    with patch.dict(os.environ, SELENIUM_MANAGER), webdriver.Firefox(options, service) as driver:
        yield SeleniumWindow(driver, INSECURE_HOST)


def firefox(folder):
    return _firefox(folder, "firefox-esr")


def firefox_99(folder):
    return _firefox(folder, str(TOOLS / "firefox-99/bin/FirefoxApp/firefox"))


@contextmanager
def chromium_87(folder):
    flags = (
        "--no-sandbox --disable-gpu --no-proxy-server --enable-features=OverlayScrollbar "
        f"--remote-debugging-port={free_port()}"
    )
    rules = (
        f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    )
    command = "/usr/bin/python3", "-I", Path(__file__).with_name("qt_window.py"), rules
    log = folder / "log"
    with (
        virtual_display() as display,
        log.open("w") as output,
        running(
            *command, *flags.split(), env=at_home_in(folder) | {"DISPLAY": display}, stderr=output
        ) as qt,
        connect(_first_page(qt, log), proxy=None, max_size=None, ping_interval=None) as socket,
    ):
        yield DevToolsWindow(socket, INSECURE_HOST)


def _first_page(qt, log):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while qt.poll() is None and time.monotonic() < deadline:
        if where := re.search(r"DevTools listening on ws://(.+?)/", log.read_text()):
            listing = httpx.get(f"http://{where[1]}/json", trust_env=False, timeout=None)
            for page in listing.json():
                return page["webSocketDebuggerUrl"]
        time.sleep(0.1)
    raise AssertionError(f"Qt did not start. Run scripts/get_slow_tools.\n{log.read_text()}")


BROWSERS = {
    "webkit": webkit,
    "firefox": firefox,
    "firefox-99": firefox_99,
    "chromium-87": chromium_87,
}
