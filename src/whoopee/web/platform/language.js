/** The languages that there are, and this device's. first-words.js picks it as the page opens. */

/** @returns {Record<string, Language>} by tag */
export const languages = () => JSON.parse(Object(document.getElementById("languages")).textContent);

/** Its tag, such as `pt-BR`. */
export const language = () => document.documentElement.getAttribute("data-language") ?? "en";

/** A tag as it is in an address. */
export const inPaths = (tag = language()) => tag.toLowerCase();

/** Sets the page's `lang` and `dir`. @param {string} tag */
export const markLanguage = (tag) => dispatchEvent(new CustomEvent("language", { detail: tag }));
