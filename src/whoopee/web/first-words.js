// Picks the device's language, and puts the page's own few words into it. It is a plain script in
// ECMAScript 5, so that a browser that is too old is told so in its own language.

/** @typedef {{name: string, lang: string, dir: string, file: string | null, words: Record<string, string>}} Language */

/** By tag. @type {Record<string, Language>} */
var languages = JSON.parse(Object(document.getElementById("languages")).textContent);

/** `es-MX` gets `es`, and `pt-PT` gets `pt-BR`. @param {string} tag */
function oursFor(tag) {
  var wanted = String(tag).toLowerCase().split("-")[0];
  // biome-ignore lint/complexity/useArrowFunction: ECMAScript 5
  return Object.keys(languages).filter(function (ours) {
    return ours.split("-")[0] === wanted;
  })[0];
}

/** As platform/prefs.js stores it. */
function chosenBefore() {
  try {
    return JSON.parse(localStorage.getItem("whoopee.language") || '""');
  } catch (_blocked) {
    return "";
  }
}

/** @param {string} tag */
function showLanguage(tag) {
  var marked = document.querySelectorAll("[data-words]");
  var at;
  document.documentElement.setAttribute("data-language", tag);
  document.documentElement.lang = languages[tag].lang;
  document.documentElement.dir = languages[tag].dir;
  for (at = 0; at < marked.length; at++) {
    marked[at].textContent = languages[tag].words[String(marked[at].getAttribute("data-words"))];
  }
}

/** While the client is still on its way. @param {string} address */
function fetchAhead(address) {
  var link = document.createElement("link");
  link.rel = "preload";
  link.setAttribute("as", "fetch");
  link.crossOrigin = "";
  link.href = address;
  document.head.appendChild(link);
}

function start() {
  var wanted = [chosenBefore()].concat(navigator.languages || [], navigator.language, "en");
  var tag = wanted.map(oursFor).filter(Boolean)[0];
  var file = languages[tag].file;
  showLanguage(tag);
  if (file) fetchAhead(file);
}

function follow(/** @type {Event} */ event) {
  showLanguage(/** @type {CustomEvent} */ (event).detail);
}

start();
addEventListener("language", follow);
