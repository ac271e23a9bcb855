// Explains a page that main.js leaves blank. It is a plain script in ECMAScript 5, so that it runs
// where the modules do not. The words are index.html's.

var root = document.documentElement;

/** Chromium 85 brought the first of these, and Safari 15.4 and Firefox 98 the second. */
function isNewEnough() {
  return "replaceAll" in String.prototype && "HTMLDialogElement" in window;
}

/** @param {string} id of one of index.html's apologies */
function apologise(id) {
  var apology = document.getElementById(id);
  if (apology) apology.removeAttribute("hidden");
}

/** A file that does not arrive raises an error at the script's tag, and a fault in one does not. */
function noticeMissingFile(/** @type {Event} */ event) {
  if (event.target instanceof HTMLScriptElement) {
    root.setAttribute("data-heard-from-main", "");
    apologise("cannot-start");
  }
}

function noticeSilence() {
  if (!root.hasAttribute("data-heard-from-main")) apologise("broken");
}

function tryAgain(/** @type {Event} */ event) {
  if (/** @type {Element} */ (event.target).hasAttribute("data-reloads")) location.reload();
}

if (isNewEnough()) {
  addEventListener("error", noticeMissingFile, true);
  addEventListener("load", noticeSilence);
  addEventListener("click", tryAgain);
} else {
  root.setAttribute("data-too-old", "");
  apologise("too-old");
}
