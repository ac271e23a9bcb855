/** Saying how far the copy on this device has got, and how to put it on the home screen. */

import { asset } from "../platform/addresses.js";
import { tablesAreHere } from "../platform/edition.js";
import { inPaths, language } from "../platform/language.js";
import { copy, keepCopy } from "../platform/offline/copy.js";
import { say } from "../platform/words.js";
import { noticeChanges } from "./changes.js";
import { button, el, icon, linkStyles } from "./dom.js";
import { openSheet } from "./sheet.js";

linkStyles("ui/offline.css");

const PICTURES = { fetching: "wait", kept: "tick", failed: "offline", full: "no", refused: "no" };

/** The browser's own way to install, where it offers one. @type {{prompt: () => void} | null} */
let installer = null;
addEventListener("beforeinstallprompt", (event) => {
  installer = Object(event);
});

/**
 * A manifest has no `id`, which could not follow the base: its `start_url` serves, and must not change.
 * @param {string} folder in `web/`, with the manifest and icons of the app to offer
 * @returns {() => void} withdraws the offer
 */
export function offerApp(folder) {
  const isTranslated = folder.startsWith("pages/") && language() !== "en";
  const links = [
    // Without `crossorigin` it is fetched with no cookies, which a family password refuses.
    el("link", {
      rel: "manifest",
      href: asset(`${folder}/app${isTranslated ? `-${inPaths()}` : ""}.webmanifest`),
      crossorigin: "use-credentials",
    }),
    el("link", { rel: "apple-touch-icon", href: asset(`${folder}/icon-192.png`) }),
  ];
  document.head.append(...links);
  return () => {
    installer = null;
    for (const link of links) link.remove();
  };
}

/** Draws now, and at each change while `element` is on the page. @param {HTMLElement} element @param {() => void} draw */
function follow(element, draw) {
  const redraw = () => (element.isConnected ? draw() : copy.removeEventListener("change", redraw));
  copy.addEventListener("change", redraw);
  draw();
}

function progressBar() {
  const bar = el("progress", { class: "copy-bar", "aria-label": say("saved-copy.progress") });
  follow(bar, () => {
    bar.hidden = copy.phase !== "fetching";
    bar.value = copy.share;
  });
  return bar;
}

/** A picture and words for the phase. @param {HTMLElement} line @param {() => string} words */
function phaseLine(line, words) {
  const changed = noticeChanges();
  follow(line, () => {
    if (!changed(copy.phase)) return;
    line.dataset.copy = copy.phase;
    line.textContent = "";
    line.append(icon(PICTURES[copy.phase]), words());
  });
  return line;
}

function explanation() {
  if (copy.phase === "fetching") return say("offline.copy.fetching");
  if (copy.phase === "kept" && !tablesAreHere) return say("offline.copy.kept");
  return say(`saved-copy.long.${copy.phase}`);
}

function openCopySheet() {
  if (copy.phase === "failed" || copy.phase === "full") keepCopy();
  const status = el("p", {
    class: "refusal copy-line",
    role: "status",
    "data-test": "offline-status",
  });
  openSheet(
    { title: say("offline.keep"), test: "offline", modal: true },
    phaseLine(status, explanation),
    progressBar(),
    copy.phase === "refused" ? null : wayToInstall(),
  );
}

/** A round button for a page's bar. */
export function copyButton() {
  const control = button({
    label: say("offline.keep"),
    icon: "keep-offline",
    hideLabel: true,
    className: "round plain",
    test: "keep-offline",
    onPress: openCopySheet,
  });
  follow(control, () => control.setAttribute("data-copy", copy.phase));
  return control;
}

/** A few words and a bar, which can be pressed for more. */
export function copyStatus() {
  const control = el("button", { type: "button", class: "copy-line", "data-test": "keep-offline" });
  control.addEventListener("click", openCopySheet);
  return el(
    "div",
    { class: "copy-status" },
    el(
      "div",
      { role: "status" },
      phaseLine(control, () => say(`saved-copy.short.${copy.phase}`)),
    ),
    progressBar(),
  );
}

function wayToInstall() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const byHand = el("p", null, say("offline.install-by-hand"));
  if (!installer) return byHand;
  const install = button({
    label: say("offline.install"),
    icon: "phone",
    className: "go",
    test: "install",
    onPress() {
      // A browser's offer can be taken up only once.
      installer?.prompt();
      installer = null;
      install.replaceWith(byHand);
    },
  });
  return install;
}
