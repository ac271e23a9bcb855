/**
 * Sound. Nothing here throws or makes a caller wait: a game without sound is still a game.
 *
 * Decoded audio is large, so only the effects and the next take of each kind are kept ready.
 */

import { prefs } from "./prefs.js";

const EFFECTS = "card draw turn pop nope lift chomp spring fizz call gotcha shuffle snap win";
/** A sound that is not ready this long after its event would only confuse. */
const LATEST_START_MS = 400;
const DECODE_RATE = 44100;

/** @typedef {Promise<AudioBuffer | null>} Loading */

/** @type {{context: AudioContext, gain: GainNode} | null} */
let speaker = null;
let hushed = false;
let recording = false;
/** @type {Set<(unlocked: boolean) => void>} */
const lockWatchers = new Set();
/** @type {Map<string, Loading>} */
const effects = new Map();
/** Each kind's track numbers, the next first. @type {Map<string, number[]>} */
const takes = new Map();
/** @type {Map<string, Loading>} */
const nextTakes = new Map();

/** @param {string} name @returns {Loading} */
async function load(name) {
  try {
    const bytes = await (await fetch(`/web/sounds/${name}.mp3`)).arrayBuffer();
    // An offline context may decode before the first tap; its buffers play in any context.
    return await new OfflineAudioContext(1, 1, DECODE_RATE).decodeAudioData(bytes);
  } catch {
    return null;
  }
}

/** @param {string} name */
function effect(name) {
  const loading = effects.get(name) ?? load(`fx-${name}`);
  effects.set(name, loading);
  loading.then((buffer) => buffer ?? effects.delete(name));
  return loading;
}

/** Loads the take after the last, so that none repeats until all are heard. @param {string} kind */
function cueUp(kind) {
  const numbers = takes.get(kind) ?? [];
  const number = numbers.shift();
  if (number === undefined) return;
  numbers.push(number);
  nextTakes.set(kind, load(String(number).padStart(2, "0")));
}

/** @param {Loading | undefined} loading */
async function start(loading) {
  const asked = performance.now();
  const buffer = await loading;
  if (!buffer || !speaker || hushed || document.hidden) return;
  const { context, gain } = speaker;
  // A sound started on a sleeping context would burst out whenever it next wakes.
  if (context.state !== "running") await context.resume().catch(() => {});
  if (context.state !== "running" || performance.now() - asked > LATEST_START_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(gain);
  source.start();
}

function setVolume() {
  // Squared, because loudness is heard on a curve.
  if (speaker) speaker.gain.gain.value = prefs.get("muted") ? 0 : prefs.get("volume") ** 2;
}

/**
 * Tells iOS whether the microphone is in use: call it before asking for one, and after letting it go.
 * With neither type set, the iPhone's silent switch mutes Web Audio.
 * @param {boolean} on
 */
export function setRecording(on) {
  recording = on;
  if ("audioSession" in navigator) {
    Object(navigator.audioSession).type = on ? "play-and-record" : "playback";
  }
}

function unlock() {
  try {
    if (!speaker || speaker.context.state === "closed") {
      setRecording(recording);
      const context = new AudioContext();
      speaker = { context, gain: context.createGain() };
      speaker.gain.connect(context.destination);
      context.onstatechange = tellOfLock;
      setVolume();
    }
    wake();
  } catch {
    speaker = null;
  }
}

function tellOfLock() {
  for (const watcher of lockWatchers) watcher(speaker?.context.state === "running");
}

/**
 * Says now, and at each change, whether the browser lets this page make a sound. Some do without a
 * tap, so it tries. Returns a function that stops it.
 * @param {(unlocked: boolean) => void} watcher
 */
export function watchSoundLock(watcher) {
  lockWatchers.add(watcher);
  unlock();
  // With no Web Audio at all, no tap will help.
  if (speaker) tellOfLock();
  return () => void lockWatchers.delete(watcher);
}

/** Keeps this device quiet while a big screen plays the sounds. @param {boolean} quiet */
export function hush(quiet) {
  hushed = quiet;
}

/** iOS has a state of its own, `interrupted`, so anything but `running` is resumed. */
function wake() {
  if (speaker && speaker.context.state !== "running") speaker.context.resume().catch(() => {});
}

// iOS allows sound when a finger lifts, not when it lands.
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, unlock, true);
document.addEventListener("visibilitychange", () => document.hidden || wake());
prefs.watch(setVolume);

/** Fetches what a game will need, one file at a time, so as to stay out of the way of play. */
export async function preloadSounds() {
  if (hushed) return;
  try {
    if (!takes.size) {
      /** @type {{number: number, kind: string}[]} */
      const album = await (await fetch("/web/sounds/album.json")).json();
      takes.clear();
      for (const { number, kind } of album) {
        const numbers = takes.get(kind) ?? [];
        numbers.splice(Math.floor(Math.random() * (numbers.length + 1)), 0, number);
        takes.set(kind, numbers);
      }
    }
    for (const name of EFFECTS.split(" ")) await effect(name);
    for (const kind of takes.keys()) {
      if (!(await nextTakes.get(kind))) cueUp(kind);
      await nextTakes.get(kind);
    }
  } catch {
    // The link is down. This is called again when it is back.
  }
}

/** Plays a take of one of the album's kinds. @param {string} kind */
export function playKind(kind) {
  if (hushed || prefs.get("muted")) return;
  if (!nextTakes.has(kind)) cueUp(kind);
  start(nextTakes.get(kind));
  cueUp(kind);
}

/** @param {string} name an effect, such as `chomp` */
export function playEffect(name) {
  if (!hushed && !prefs.get("muted")) start(effect(name));
}
