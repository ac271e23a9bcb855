/**
 * A big screen's request for the one tap that browsers want before a page may make a sound.
 * The table's page shows it on every big screen, in the lobby and in play.
 */

import { playEffect, watchSoundLock } from "../platform/sound.js";
import { say } from "../platform/words.js";
import { button, linkStyles } from "./dom.js";

linkStyles("ui/sound-prompt.css");

/** A TV may have nobody to answer it, and must then still show the whole table. */
const SHRINKS_AFTER_MS = 15_000;

/** A button that shows only while sound is locked. Any tap or key will do. @param {AbortSignal} until */
export function soundPrompt(until) {
  const prompt = button({
    label: say("common.tap-for-sound"),
    icon: "sound-off",
    className: "sound-prompt",
    test: "sound-prompt",
    onPress: () => playEffect("pop"),
  });
  prompt.hidden = true;
  setTimeout(() => {
    prompt.classList.add("round");
    prompt.lastElementChild?.classList.add("visually-hidden");
  }, SHRINKS_AFTER_MS);
  const stop = watchSoundLock((unlocked) => {
    prompt.hidden = unlocked;
  });
  until.addEventListener("abort", () => {
    stop();
    prompt.remove();
  });
  return prompt;
}
