"""Frames a second while pumping Gus and while Fart!'s cards fly, on a CPU slowed four times."""

import json
import math
import time
from bisect import bisect
from collections.abc import Callable, Iterator
from typing import Any, Final

from playwright.sync_api import CDPSession, Page

from benchmarks.browser import HOME_HOST, control, new_phone, skip_hints
from benchmarks.figures import Figure, Options, percentile
from benchmarks.load.servers import whoopee_server

SLOWDOWN: Final = 4
TARGET_FPS: Final = 58
"""The screen gives 60, so this allows one frame in thirty to be late."""
SEED: Final = 1
PACE: Final = 0.5
PUMP_SECONDS: Final = 0.6
PULL: Final = 0.45
"""A whole pull, with some to spare, as a share of the height of the head's button."""
GLANCE_MS: Final = 300
TRACED: Final = ["disabled-by-default-devtools.timeline", "blink.user_timing"]

HEAD: Final = f'{control("gus-head")}[aria-disabled="false"]'
FLIGHT: Final = ".flights > *"
MOVES: Final = [
    *map(control, ("rematch", "next-round", "take", "miss-turn")),
    f"{control('chooser')} button",
    f'{control("card")}[data-playable="true"]',
    f'{control("draw")}[data-playable="true"]',
]
MOVE: Final = """(moves) => moves
  .map((move) => document.querySelector(move))
  .find((found) => found?.checkVisibility())
  ?.click()"""
# Keeps the length of each frame that begins with the selector showing, and marks those stretches.
WATCH: Final = """(selector) => {
  window.gaps = [];
  let [last, on] = [0, false];
  requestAnimationFrame(function frame(now) {
    if (on) gaps.push(now - last);
    const showing = Boolean(document.querySelector(selector));
    if (showing !== on) performance.mark("edge");
    [last, on] = [now, showing];
    requestAnimationFrame(frame);
  });
}"""


def play_card(page: Page, _: CDPSession) -> None:
    page.evaluate(MOVE, MOVES)
    page.wait_for_timeout(GLANCE_MS)


def pump(page: Page, finger: CDPSession) -> None:
    """One pump by a finger that moves at every frame, or else a step towards the next."""
    head = page.evaluate("(head) => document.querySelector(head)?.getBoundingClientRect()", HEAD)
    if not head:
        play_card(page, finger)
        return

    def touch(kind: str, lift: float) -> None:
        x, y = head["x"] + head["width"] / 2, head["y"] + head["height"] * (0.7 - lift * PULL)
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0)
    began = time.monotonic()
    while (share := (time.monotonic() - began) / PUMP_SECONDS) < 1:
        touch("touchMove", math.sin(share * math.pi))
    touch("touchMove", 0)
    touch("touchEnd", 0)


def cpu_ms(events: list[dict[str, Any]]) -> dict[str, float]:
    """The page's CPU time within the marked stretches, by where it was spent."""
    marks = [event for event in events if event["name"] == "edge"]
    edges = sorted(mark["ts"] for mark in marks)
    within = [e for e in events if e["pid"] == marks[0]["pid"] and bisect(edges, e["ts"]) % 2]
    tasks = {
        "main thread": [e for e in within if (e["name"], e["tid"]) == ("RunTask", marks[0]["tid"])],
        "raster": [e for e in within if e["name"] == "RasterTask"],
    }
    return {where: sum(e.get("tdur", 0) for e in some) / 1000 for where, some in tasks.items()}


def record(
    page: Page, selector: str, act: Callable[[Page, CDPSession], None], seconds: float
) -> tuple[list[float], dict[str, float]]:
    browser = page.context.browser
    assert browser is not None
    page.locator(MOVES[-2]).first.wait_for()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=TRACED)
    page.evaluate(WATCH, selector)
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        act(page, session)
    gaps = page.evaluate("gaps")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    if not gaps:
        raise RuntimeError(f"{selector} never showed in {seconds:g} s.")
    return gaps, cpu_ms(events)


def measure(options: Options) -> Iterator[Figure]:
    scenes = ("pumping", "gus", HEAD, pump), ("card flights", "fart", FLIGHT, play_card)
    with whoopee_server(options.folder, pace=PACE, seed=SEED) as server:
        for name, game, selector, act in scenes:
            with new_phone() as page:
                skip_hints(page)
                page.goto(f"http://{HOME_HOST}:{server.port}/")
                page.tap(control(f"game-{game}"))
                page.tap(control("play-bots"))
                gaps, cpu = record(page, selector, act, options.seconds)
            yield Figure(f"{name}: frames", len(gaps))
            for where, ms in cpu.items():
                yield Figure(f"{name}: {where} CPU a frame", ms / len(gaps), "ms")
            yield Figure(f"{name}: p95 of a frame's length", float(percentile(gaps, 95)), "ms")
            rate = 1000 * len(gaps) / sum(gaps)
            yield Figure(f"{name}: frames a second", rate).at_least(TARGET_FPS)
