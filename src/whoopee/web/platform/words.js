/**
 * Puts the catalogue's keys into words: see docs/words.md. Call `say` where the words are shown,
 * never as a module loads.
 */

import { rewordings } from "./edition.js";
import { loadJson } from "./files.js";
import { inPaths, language, markLanguage } from "./language.js";

/** @typedef {import("./protocol.js").Phrase} Phrase */
/** @typedef {Phrase["values"][string]} Value */

const GAP = /\{\{(\w+)(, list)?\}\}/g;

/** @type {Record<string, string>} */
let entries = {};

let locale = "en-GB";
let plurals = new Intl.PluralRules(locale);
let rightToLeft = false;

/** @param {Record<string, string>} catalogue @param {{lang: string, dir: string}} [page] */
export function useCatalogue(catalogue, { lang, dir } = { lang: "en-GB", dir: "ltr" }) {
  entries = { ...catalogue };
  for (const [key, instead] of Object.entries(rewordings)) entries[key] = catalogue[instead];
  locale = lang;
  plurals = new Intl.PluralRules(lang);
  rightToLeft = dir === "rtl";
}

/** Nothing changes unless its words arrive. @param {string} tag */
export async function useLanguage(tag) {
  const catalogue = await loadJson(`words/${inPaths(tag)}.json`);
  markLanguage(tag);
  useCatalogue(catalogue, document.documentElement);
}

/** A copy on the device always has English, and may not yet have the device's own language. */
export const loadWords = () => useLanguage(language()).catch(() => useLanguage("en"));

/**
 * @param {string} key
 * @param {Record<string, Value>} [values] `count` picks the plural
 * @returns {string}
 */
export function say(key, values = {}) {
  const form = plurals.select(Number(values.count));
  const text = entries[`${key}_${form}`] ?? entries[`${key}_other`] ?? entries[key];
  if (text === undefined) return missing(key);
  return text.replace(GAP, (_, name, asList) => {
    const value = values[name];
    if (value === undefined) return missing(`${key} {{${name}}}`);
    if (!Array.isArray(value)) return spelt(value);
    const parts = value.map(spelt);
    return asList ? new Intl.ListFormat(locale).format(parts) : parts.join(say("list.separator"));
  });
}

/** Words to go inside others, or to be said later. @param {string} key @param {Record<string, Value>} [values] @returns {Phrase} */
export const phrase = (key, values = {}) => ({ key, values });

/** @param {Phrase} said */
export const sayPhrase = (said) => say(said.key, said.values);

/** A day and a time, with the year only if it is another. @param {Date} date */
export function sayDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(`${locale}-u-nu-latn`, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** Whether an optional entry is there. @param {string} key */
export const canSay = (key) => key in entries || `${key}_other` in entries;

/** A name that may run the other way is kept from turning its sentence round. @param {string | number | Phrase} value */
function spelt(value) {
  if (typeof value === "object") return sayPhrase(value);
  const mayTurn = typeof value === "string" && (rightToLeft || /[^ -~]/.test(value));
  return mayTurn ? `\u2068${value}\u2069` : String(value);
}

/** A game goes on without a word. @param {string} what */
function missing(what) {
  console.error(`No words for ${what}`);
  return what;
}
