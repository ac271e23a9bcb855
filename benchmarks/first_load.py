"""Time from opening the page to the first card, on a link of 150 ms and 1.6 Mbit/s."""

from collections.abc import Iterator
from itertools import product
from statistics import median
from typing import Any, Final, NamedTuple

from playwright.sync_api import Page

from benchmarks.browser import HOME_HOST, control, new_phone
from benchmarks.figures import Figure, Options
from benchmarks.load.servers import whoopee_server
from benchmarks.load.whoopee_party import GAMES

POOR_LINK: Final = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
TARGET_SECONDS: Final = {"first visit": 2.5, "later visit": 1.2}
LANGUAGES: Final = ("en", "pl", "ar", "ja")
"""Polish and Arabic fetch a typeface more, and Japanese has long words in UTF-8."""
RUNS: Final = 3
SEED: Final = 1

# The page taps and times itself: asking it from outside would be late by a varying amount.
TAP_THROUGH: Final = """async (taps, card) => {
  const frame = () => new Promise(requestAnimationFrame);
  async function drawn(selector) {
    do await frame();
    while (!document.querySelector(selector)?.checkVisibility({ visibilityProperty: true }));
    await frame();
    return document.querySelector(selector);
  }
  for (const selector of taps) (await drawn(selector)).click();
  await drawn(card);
  return performance.now();
}"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    size: int


def visit(page: Page, url: str) -> Visit:
    """Chromium's own count of what the network had brought by the first card, with its headers."""
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    card_ms = page.evaluate("firstCard")
    entries: list[dict[str, Any]] = page.evaluate(
        "performance.getEntries().map((it) => it.toJSON())"
    )
    sizes = [
        it["transferSize"] for it in entries if it.get("transferSize") and it["startTime"] < card_ms
    ]
    return Visit(card_ms / 1000, len(sizes), sum(sizes))


def two_visits(url: str, game: str, language: str) -> list[Visit]:
    taps = [control(f"game-{game}"), control("play-bots")]
    with new_phone(locale=language) as page:
        page.add_init_script(f"globalThis.firstCard = ({TAP_THROUGH})({taps}, {control('card')!r})")
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", POOR_LINK)
        return [visit(page, url) for _ in TARGET_SECONDS]


def measure(options: Options) -> Iterator[Figure]:
    with whoopee_server(options.folder, seed=SEED) as server:
        url = f"http://{HOME_HOST}:{server.port}/"
        for language, game in product(LANGUAGES, GAMES):
            runs = [two_visits(url, game, language) for _ in range(RUNS)]
            for (name, target), *visits in zip(TARGET_SECONDS.items(), *runs, strict=True):
                seconds, requests, size = map(median, zip(*visits, strict=True))
                what = f"{game} in {language}, {name}"
                yield Figure(what, seconds, "s").at_most(target)
                yield Figure(f"{what}: requests", requests)
                yield Figure(f"{what}: received", size / 1000, "KB")
