/** The hidden timer: a sheet to set it, and then a screen that looks switched off. */

import { prefs } from "../../platform/prefs.js";
import { loadTrack, openSpeaker } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { button, drawing, el, icon } from "../../ui/dom.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { lightFuse } from "./fuse.js";
import { numberAndTitle, pictureOf, puffOf } from "./kinds.js";

const WAITS_SECONDS = [5, 15, 30, 60, 120];
const SURPRISE_SECONDS = { least: 10, most: 60 };
const PEEK_MS = 2500;

/** @typedef {import("../../platform/sound.js").Track} Track */

/** @param {number} seconds */
const sayWait = (seconds) =>
  seconds < 60
    ? say("prank.seconds", { count: seconds })
    : say("prank.minutes", { count: seconds / 60 });

/** @param {Track} track @param {AbortSignal} until the page closes */
export function offerPrank(track, until) {
  const trouble = el("p", { class: "refusal", role: "alert" });

  /** @param {number} seconds */
  async function arm(seconds) {
    const speaker = openSpeaker();
    const buffer = await loadTrack(track.number);
    if (!sheet.isConnected) return;
    if (!speaker || !buffer)
      return trouble.replaceChildren(speaker ? say("cd-player.missing") : say("prank.no-sound"));
    closeSheet();
    prefs.set("muted", false);
    lieInWait(track, until, (over) => lightFuse(speaker, buffer, seconds, over));
  }

  const { least, most } = SURPRISE_SECONDS;
  const waits = WAITS_SECONDS.map((seconds) =>
    button({ label: sayWait(seconds), test: `wait-${seconds}`, onPress: () => arm(seconds) }),
  );
  const surprise = button({
    label: say("prank.surprise"),
    className: "go",
    test: "wait-surprise",
    onPress: () => arm(least + Math.random() * (most - least)),
  });
  const sheet = openSheet(
    { title: say("prank.title"), test: "timer", className: "cd-timer", modal: true },
    el(
      "p",
      { class: "cd-plan" },
      drawing(pictureOf(track.kind)),
      el(
        "span",
        null,
        say("prank.how"),
        el("small", null, say("prank.will-play", numberAndTitle(track))),
      ),
    ),
    trouble,
    el("div", { class: "cd-waits" }, ...waits, surprise),
    el(
      "small",
      null,
      prefs.get("muted") ? say("prank.keep-awake-and-unmute") : say("prank.keep-awake"),
    ),
  );
}

/**
 * A touch only shows the way out for a moment, so that a cushion on the screen calls nothing off.
 * @param {Track} track
 * @param {AbortSignal} until
 * @param {(over: AbortSignal) => Promise<boolean>} light
 */
async function lieInWait(track, until, light) {
  const over = new AbortController();
  const end = () => over.abort();
  const outcome = el("div", { role: "alert" });
  const callOff = button({
    label: say("prank.call-off"),
    icon: "no",
    test: "call-off",
    onPress: end,
  });
  const dark = el(
    "dialog",
    { class: "cd-dark", "aria-label": say("prank.armed"), tabindex: -1, "data-test": "dark" },
    outcome,
    callOff,
  );
  let peeking = 0;
  dark.addEventListener("click", () => {
    dark.classList.add("peeking");
    clearTimeout(peeking);
    peeking = setTimeout(() => dark.classList.remove("peeking"), PEEK_MS);
  });
  dark.addEventListener("close", end);
  until.addEventListener("abort", end, { signal: over.signal });

  // The first theme colour wins, and turns the browser's own bar black too.
  const theme = el("meta", { name: "theme-color", content: "#000" });
  over.signal.addEventListener("abort", () => {
    dark.close();
    dark.remove();
    theme.remove();
  });
  document.head.prepend(theme);
  document.body.append(dark);
  dark.showModal();
  dark.focus();

  if (await light(over.signal)) outcome.append(drawing(pictureOf(track.kind)), puffOf(track.kind));
  else outcome.append(el("p", { class: "panel" }, icon("zzz"), say("prank.overslept")));
  const done = button({
    label: say("prank.done"),
    icon: "smile",
    test: "prank-done",
    onPress: end,
  });
  dark.classList.add("over");
  callOff.replaceWith(done);
  done.focus();
}
