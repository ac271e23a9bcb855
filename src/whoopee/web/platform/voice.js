/** Speech, by a voice that lives on this device. A cloud voice would send away players' names. */

import { prefs } from "./prefs.js";
import { isWebKit, TAPS } from "./webkit.js";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

/** Apple's joke and robot voices, which its list may put first. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

/** Android writes `en_GB`. @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.replace("_", "-").toLowerCase();

/**
 * A voice for the page's language, looked up each time, since voices load late. `default` is no
 * guide: iOS sets it on every voice.
 */
function localVoice() {
  const page = document.documentElement.lang;
  const { language, region } = new Intl.Locale(page).maximize();
  const able = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language,
  );
  const plain = able.filter((voice) => !NOVELTY.test(voice.voiceURI));
  const accents = [page, ...navigator.languages, `${language}-${region}`];
  const [best] = accents.flatMap((tag) =>
    plain.filter((voice) => tagOf(voice) === tag.toLowerCase()),
  );
  return best ?? plain[0] ?? able[0];
}

/** iOS drops all speech until one call is made inside a tap. @param {Event} event */
function unlock({ type, isTrusted }) {
  if (!synthesis || synthesis.speaking) return;
  synthesis.speak(new SpeechSynthesisUtterance(""));
  synthesis.cancel();
  // Only a click is sure to have counted.
  if (type === "click" && isTrusted) for (const tap of TAPS) removeEventListener(tap, unlock, true);
}

export function hasVoice() {
  return Boolean(localVoice());
}

export function isSpeaking() {
  return Boolean(synthesis?.speaking);
}

export function stopSpeaking() {
  synthesis?.cancel();
}

/**
 * Says this in place of whatever was being said. It is `false` only if there is no voice: a muted
 * device has one, and keeps quiet.
 * @param {string} text
 */
export function say(text) {
  const voice = localVoice();
  if (!synthesis || !voice) return false;
  synthesis.cancel();
  if (prefs.get("muted") || document.hidden) return true;
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis.speak(
    Object.assign(utterance, { voice, lang: voice.lang, volume: prefs.get("volume") }),
  );
  return true;
}

if (isWebKit) for (const tap of TAPS) addEventListener(tap, unlock, true);
prefs.watch((key) => key === "muted" && prefs.get("muted") && stopSpeaking());
// Browsers start to load their voices when first asked for them.
hasVoice();
