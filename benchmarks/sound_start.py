"""How soon a fart starts after its event reaches a phone, in a real game, and the album's size."""

import time
from collections.abc import Iterator
from importlib import import_module
from typing import Final

from playwright.sync_api import Page

from benchmarks.browser import HOME_HOST, new_phone
from benchmarks.figures import Figure, Options, percentile
from benchmarks.load.servers import whoopee_server
from whoopee.service.client_files import WEB
from whoopee.sounds.album import tracks

TARGET_MS: Final = 50
PACE: Final = 0.3
SEED: Final = 1
FEWEST_SOUNDS: Final = 3

# A track is known from the table's small sounds by the sum of its bytes.
SPY: Final = """(trackSums) => {
  const spy = (window.spy = { events: [], starts: [], fetched: new Set(), outputMs: 0 });
  const tracks = new WeakSet();
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      if (/\\/\\d\\d\\.mp3$/.test(name)) spy.fetched.add(name);
    }
  }).observe({ type: "resource" });
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data, timeStamp }) => {
        for (const _ of data.matchAll(/"type":"played"/g)) spy.events.push(timeStamp);
      });
    }
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const sum = new Uint8Array(bytes).reduce((a, b) => a + b, 0);
    const buffer = await decodeAudioData.call(this, bytes);
    if (trackSums.includes(sum)) tracks.add(buffer);
    return buffer;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    start.apply(this, given);
    if (tracks.has(this.buffer)) spy.starts.push(performance.now());
    spy.outputMs = (this.context.baseLatency + this.context.outputLatency) * 1000;
  };
}"""
TWICE_RUNNING: Final = """async (kinds) => {
  const { playKind } = await pageModule("platform/sound.js");
  const waits = [];
  for (const kind of kinds) {
    spy.starts = [];
    const asked = performance.now();
    playKind(kind);
    playKind(kind);
    await new Promise((resolve) => setTimeout(resolve, 500));
    waits.push((spy.starts[1] ?? Infinity) - asked);
  }
  return waits;
}"""


def play(page: Page, seconds: float) -> list[float]:
    """Play on for a while, and give the wait for each card's sound."""
    # By name, as the tests have no types to check.
    player = import_module("tests.browser.fart_player").FartPlayer(page)
    page.evaluate("spy.events = []; spy.starts = []")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not player.step():
            page.wait_for_timeout(100)
    # The bots play on until it is the person's turn, and then all is quiet.
    page.wait_for_function("() => performance.now() - (spy.events.at(-1) ?? 0) > 1500")
    events, starts = page.evaluate("[spy.events, spy.starts]")
    if len(events) < FEWEST_SOUNDS or len(events) != len(starts):
        raise RuntimeError(f"{len(events)} cards were played, and {len(starts)} farts started.")
    return [start - event for event, start in zip(events, starts, strict=True)]


def measure(options: Options) -> Iterator[Figure]:
    album = [(WEB / "sounds" / track.filename).read_bytes() for track in tracks()]
    yield Figure("the 99 tracks", sum(map(len, album)) / 1e6, "MB").under(2)
    with whoopee_server(options.folder, pace=PACE, seed=SEED) as server, new_phone() as page:
        page.add_init_script(f"({SPY})({[sum(content) for content in album]})")
        page.goto(f"http://{HOME_HOST}:{server.port}/")
        page.tap('[data-test="game-fart"]')
        page.tap('[data-test="play-bots"]')
        page.locator('[data-test="card"][data-playable="true"]').first.wait_for()
        dealt = time.monotonic()
        page.wait_for_function("count => spy.fetched.size === count", arg=len(album))
        yield Figure("from the first hand until all 99 have come", time.monotonic() - dealt, "s")

        waits = play(page, options.seconds)
        yield Figure("cards played", len(waits))
        yield Figure("from a card's event to its sound: median", percentile(waits, 50), "ms")
        yield Figure("from a card's event to its sound: worst", max(waits), "ms").under(TARGET_MS)
        again = page.evaluate(TWICE_RUNNING, sorted({track.kind for track in tracks()}))
        yield Figure("the same kind twice at once: worst", float(max(again)), "ms").under(TARGET_MS)
        output = float(page.evaluate("spy.outputMs"))
        yield Figure("the browser's own output delay, on top", output, "ms")
