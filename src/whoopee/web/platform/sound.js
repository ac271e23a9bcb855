/**
 * Sound. Nothing here throws or makes a caller wait: a game without sound is still a game.
 *
 * Every file is kept as it came. Decoded audio is some 16 times the size, so only the effects and
 * the next take of each kind are kept ready to play.
 */

import { asset } from "./addresses.js";
import { loadJson } from "./files.js";
import { ownMedia } from "./own-media.js";
import { prefs } from "./prefs.js";

const EFFECTS = "card draw turn pop nope lift chomp spring fizz call gotcha shuffle snap win";
/** A sound that is not ready this long after its event would only confuse. */
const LATEST_START_MS = 400;
/** A fart is the point of its card, so it may come for as long as its cloud is up. */
const LATEST_TAKE_MS = 1200;
const DECODE_RATE = 44100;

/** @typedef {Promise<AudioBuffer | null>} Loading */
/** @typedef {{number: number, kind: string, seconds: number}} Track */

/** @type {{context: AudioContext, gain: GainNode} | null} */
let speaker = null;
let hushed = false;
let recording = false;
/** @type {Set<(unlocked: boolean) => void>} */
const lockWatchers = new Set();
/** @type {Map<string, Promise<ArrayBuffer | null>>} */
const files = new Map();
/** By the name of an effect's file, or of a kind. @type {Map<string, AudioBuffer>} */
const ready = new Map();
/** Each kind's track numbers, the next first. @type {Map<string, number[]>} */
const takes = new Map();

/** One that did not arrive is asked for again next time. @param {string} name */
function file(name) {
  const loading =
    files.get(name) ??
    fetch(asset(`sounds/${name}`))
      .then((reply) => (reply.ok ? reply.arrayBuffer() : Promise.reject()))
      .catch(() => {
        files.delete(name);
        return null;
      });
  files.set(name, loading);
  return loading;
}

/** @param {number} number */
const trackFile = (number) => `${String(number).padStart(2, "0")}.mp3`;

/** @param {Promise<ArrayBuffer | null | undefined>} fetching @returns {Loading} */
async function decode(fetching) {
  try {
    // Decoding uses the bytes up, so it gets a copy.
    const bytes = (await fetching)?.slice(0);
    // An offline context may decode before the first tap; its buffers play in any context.
    return bytes ? await new OfflineAudioContext(1, 1, DECODE_RATE).decodeAudioData(bytes) : null;
  } catch {
    return null;
  }
}

/** @param {number} number */
export const loadTrack = (number) => decode(file(trackFile(number)));

/** The track list. Alone here, it rejects if the link is down. @returns {Promise<Track[]>} */
export const loadAlbum = () => loadJson("sounds/album.json");

/** @param {string} key @param {string} name */
async function makeReady(key, name) {
  const buffer = await decode(file(name));
  if (buffer) ready.set(key, buffer);
  return buffer;
}

/** @param {string} name */
function effect(name) {
  const mp3 = `fx-${name}.mp3`;
  return ready.get(mp3) ?? makeReady(mp3, mp3);
}

/** Shuffles each kind's takes, once. It rejects if the link is down. */
async function listTakes() {
  const album = takes.size ? [] : await loadAlbum();
  if (takes.size) return;
  for (const { number, kind } of album) {
    const numbers = takes.get(kind) ?? [];
    numbers.splice(Math.floor(Math.random() * (numbers.length + 1)), 0, number);
    takes.set(kind, numbers);
  }
}

/** Readies the take after the last, so that all are heard in turn. @param {string} kind */
async function cueUp(kind) {
  // A quick first card is played before anything has been fetched.
  await listTakes().catch(() => {});
  const numbers = takes.get(kind) ?? [];
  const number = numbers.shift();
  if (number === undefined) return null;
  numbers.push(number);
  return makeReady(kind, trackFile(number));
}

/** A ready sound starts at once, before its event is drawn. @param {AudioBuffer | Loading} sound */
async function start(sound, latest = LATEST_START_MS) {
  const asked = performance.now();
  const buffer = sound instanceof Promise ? await sound : sound;
  if (!buffer || !speaker || hushed || document.hidden) return;
  const { context, gain } = speaker;
  // A sound started on a sleeping context would burst out whenever it next wakes.
  if (context.state !== "running") await context.resume().catch(() => {});
  if (context.state !== "running" || performance.now() - asked > latest) return;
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
    // floor-ignore audioSession: it has been checked for.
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

/** For a page that starts and stops its own sounds. Connect them to `gain`. */
export function openSpeaker() {
  unlock();
  return speaker;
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

/** Fetches every sound, one file at a time, so as to stay out of the way of play. */
export async function preloadSounds() {
  if (hushed) return;
  try {
    await listTakes();
    // The first that fails ends it: the rest would only fail too.
    for (const name of EFFECTS.split(" ")) if (!(await effect(name))) return;
    for (const kind of takes.keys()) if (!ready.has(kind) && !(await cueUp(kind))) return;
    for (const number of [...takes.values()].flat()) if (!(await file(trackFile(number)))) return;
  } catch {
    // The link is down. This is called again when it is back.
  }
}

/** Plays a take of one of the album's kinds. @param {string} kind */
export function playKind(kind) {
  if (hushed || prefs.get("muted")) return;
  // A take stays ready until the next is, so the same kind twice running has no wait.
  start(ready.get(kind) ?? cueUp(kind), LATEST_TAKE_MS).then(() => cueUp(kind));
}

/**
 * Plays a card's own noise or its track. If that cannot be had, or it has neither, it is a take of `kind`.
 * @param {{own_noise?: string, track?: number}} card
 * @param {string} [kind]
 */
export function playCard({ own_noise, track }, kind) {
  const otherwise = () => kind && playKind(kind);
  const fetching = own_noise ? ownMedia(own_noise) : track && file(trackFile(track));
  if (!fetching) return void otherwise();
  if (hushed || prefs.get("muted")) return;
  const loading = decode(fetching);
  start(loading, LATEST_TAKE_MS);
  loading.then((buffer) => buffer || otherwise());
}

/** @param {string} name an effect, such as `chomp` */
export function playEffect(name) {
  if (!hushed && !prefs.get("muted")) start(effect(name));
}
