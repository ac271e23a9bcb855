/** This device's settings. Where storage is blocked or full they last as long as the page. */

const PREFIX = "whoopee.";
const DEFAULTS = {
  muted: false,
  volume: 0.8,
  oneTapPump: false,
  readAloud: false,
  hintsSeen: "",
  name: "",
  face: "",
  token: "",
  screenOf: "",
  level: "",
  hasGames: false,
  pace: "lively",
  /** A tag, once one has been picked. first-words.js reads it. */
  language: "",
  /** JSON, by game: see usual.js. */
  usual: "{}",
};

/** @typedef {typeof DEFAULTS} Settings */

/** Settings that could not be stored. @type {Partial<Settings>} */
const unsaved = {};
/** @type {Set<(key: keyof Settings) => void>} */
const watchers = new Set();

export const prefs = {
  /** @template {keyof Settings} K @param {K} key @returns {Settings[K]} */
  get(key) {
    try {
      const value = unsaved[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
      return typeof value === typeof DEFAULTS[key] ? value : DEFAULTS[key];
    } catch {
      return DEFAULTS[key];
    }
  },

  /** @template {keyof Settings} K @param {K} key @param {Settings[K]} value */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      delete unsaved[key];
    } catch {
      unsaved[key] = value;
    }
    for (const watcher of watchers) watcher(key);
  },

  /** Whether it was set, and could not be stored. @param {keyof Settings} key */
  isUnsaved: (key) => key in unsaved,

  /**
   * Calls back with the key of each change, until the returned function is called.
   * @param {(key: keyof Settings) => void} watcher
   */
  watch(watcher) {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  },
};
