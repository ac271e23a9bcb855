import { button, icon } from "./dom.js";
import { prefs } from "./prefs.js";
import { playEffect } from "./sound.js";
import { WORDS } from "./words.js";

export function muteButton() {
  const mute = button({
    label: WORDS.mute,
    hideLabel: true,
    className: "round plain",
    test: "mute",
    onPress() {
      prefs.set("muted", !prefs.get("muted"));
      playEffect("pop");
    },
  });
  function show() {
    const muted = prefs.get("muted");
    mute.setAttribute("aria-pressed", String(muted));
    mute.querySelector("img")?.remove();
    mute.prepend(icon(muted ? "sound-off" : "sound-on"));
  }
  prefs.watch(show);
  show();
  return mute;
}
