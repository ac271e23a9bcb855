/** The corner of every screen: one tap mutes, and a volume slider slides out beside it for a moment. */

import { prefs } from "../platform/prefs.js";
import { playEffect } from "../platform/sound.js";
import { say } from "../platform/words.js";
import { noticeChanges } from "./changes.js";
import { button, el, icon, linkStyles } from "./dom.js";

linkStyles("ui/loudness.css");

const SLIDER_STAYS_MS = 3000;

/** @param {AbortSignal} until */
export function soundControl(until) {
  const mute = button({
    label: say("common.mute"),
    hideLabel: true,
    className: "round plain",
    test: "mute",
    onPress() {
      prefs.set("muted", !prefs.get("muted"));
      playEffect("pop");
    },
  });
  const slider = el("input", { type: "range", max: 10, "aria-label": say("common.volume") });
  slider.dataset.test = "volume";
  const tray = el("div", { class: "loudness-tray", hidden: true }, slider);
  const control = el("div", { class: "loudness" }, mute, tray);

  slider.oninput = () => {
    // All the way down is mute, so that the button always brings some sound back.
    const volume = slider.valueAsNumber / 10;
    if (volume) prefs.set("volume", volume);
    prefs.set("muted", !volume);
  };
  slider.onchange = () => playEffect("pop");

  let leaving = 0;
  function offerSlider() {
    tray.hidden = false;
    control.classList.add("open");
    clearTimeout(leaving);
    leaving = setTimeout(() => control.classList.remove("open"), SLIDER_STAYS_MS);
  }
  for (const type of ["pointerenter", "focusin", "click", "input"]) {
    control.addEventListener(type, offerSlider);
  }
  control.addEventListener("keydown", ({ key }) => {
    // A remote that leaves must find the button, not the slider, when it comes back.
    if (key === "ArrowDown") control.classList.remove("open");
  });
  addEventListener(
    "pointerdown",
    (event) => event.composedPath().includes(control) || control.classList.remove("open"),
    { capture: true, signal: until },
  );

  const changed = noticeChanges();
  function show() {
    const muted = prefs.get("muted");
    slider.valueAsNumber = muted ? 0 : prefs.get("volume") * 10;
    if (!changed(muted)) return;
    mute.setAttribute("aria-pressed", String(muted));
    mute.querySelector("img")?.remove();
    mute.prepend(icon(muted ? "sound-off" : "sound-on"));
  }
  until.addEventListener("abort", prefs.watch(show));
  show();
  return control;
}
