import assert from "node:assert/strict";
import { test } from "node:test";

const events = new EventTarget();
const spoken = [];
let voices = [];
let inTap = false;
let unlocked = false;

Object.defineProperty(globalThis, "navigator", {
  value: { vendor: "Apple Computer, Inc.", languages: ["de-AT", "en-US"] },
});
Object.assign(globalThis, {
  window: globalThis,
  document: { documentElement: { lang: "en-GB" } },
  addEventListener: (type, listener) => events.addEventListener(type, listener),
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  speechSynthesis: {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      unlocked ||= inTap;
      if (unlocked && utterance.text) spoken.push(utterance.voice.voiceURI);
    },
  },
});
const { say } = await import("../../../src/whoopee/web/platform/voice.js");

const voice = (lang, voiceURI = lang) => ({ lang, voiceURI, localService: true, default: true });

function chosen(page, ...offered) {
  document.documentElement.lang = page;
  voices = offered;
  spoken.length = 0;
  say("Parp");
  return spoken[0];
}

test("an iPad speaks outside a tap once it has had one", () => {
  assert.equal(chosen("en-GB", voice("en-GB")), undefined);
  inTap = true;
  events.dispatchEvent(new Event("touchend"));
  inTap = false;
  assert.equal(chosen("en-GB", voice("en-GB")), "en-GB");
});

test("the accent is the page's, then the device's, then the usual one", () => {
  assert.equal(chosen("en-GB", voice("ar-SA"), voice("en-US"), voice("en_GB")), "en_GB");
  assert.equal(chosen("de", voice("de-DE"), voice("de-AT")), "de-AT");
  assert.equal(chosen("zh-Hans", voice("zh-HK"), voice("zh-CN")), "zh-CN");
  assert.equal(chosen("fr", voice("en-GB"), voice("fr-CA")), "fr-CA");
});

test("a joke voice is the last resort", () => {
  const bells = voice("en-GB", "com.apple.speech.synthesis.voice.Bells");
  assert.equal(chosen("en-GB", bells, voice("en-AU")), "en-AU");
  assert.equal(chosen("en-GB", bells), bells.voiceURI);
});

test("a cloud voice, or one of another language, is never used", () => {
  assert.equal(chosen("de", { ...voice("de-DE"), localService: false }, voice("en-GB")), undefined);
});
