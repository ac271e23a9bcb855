/** Shows the page that the address names. Pages change without a reload, so sound stays unlocked. */

import "./platform/missing-features.js";
import "./ui/missing-pictures.js";
import { fragment, here, pageAddress, place, query } from "./platform/addresses.js";
import { stayAwakeOn } from "./platform/awake.js";
import { didNotArrive } from "./platform/blame.js";
import { fetchAhead } from "./platform/bundles.js";
import { canPlay, othersCanJoin, tablesAreHere } from "./platform/edition.js";
import { pushPage } from "./platform/history.js";
import { network } from "./platform/network.js";
import { inPocket } from "./platform/pocket/transport.js";
import { prefs } from "./platform/prefs.js";
import { loadShelf, shelf } from "./platform/shelf.js";
import { useTransport } from "./platform/transport.js";
import { meantPath } from "./platform/typed-address.js";
import { loadWords, say } from "./platform/words.js";
import { fetchGameAhead } from "./table/games.js";
import { el, withStyles } from "./ui/dom.js";
import { warnOfForgetting } from "./ui/forgetting.js";
import { languageButton } from "./ui/language.js";
import { soundControl } from "./ui/mute.js";
import { languageChanged, pageOpens } from "./ui/offline.js";
import { closeSheet } from "./ui/sheet.js";
import { loadingFailed, troubleScreen } from "./ui/trouble.js";

/** @typedef {import("./ui/page.js").Page} Page */
/** @typedef {import("./ui/page.js").Go} Go */

const NEEDS_THE_TABLES = /^(t\/|(replay|workshop|stickers)$)/;
/** The front page, and a table's that is not a big screen's. */
const LEADS_TO_A_SEAT = /^(t\/\w+)?$/;

// For cannot-start.js.
document.documentElement.setAttribute("data-heard-from-main", "");

useTransport(tablesAreHere ? inPocket() : network);

const basics = Promise.all([loadWords(), loadShelf()]);

/** @type {Page | null} */
let page = null;
/** The `place` of the page that is open, or on its way. */
let shown = "";
let visits = 0;

/** A page's code is fetched beside the words and the shelf. @template T @param {Promise<T>} code */
const ready = async (code) => (await Promise.all([withStyles(code), basics]))[0];

/**
 * Each page but a table's, by its path. The server must know the path too: see `server/pages.py`.
 * @type {Record<string, () => Promise<{load: (go: Go) => Promise<() => Page>}>>}
 */
const PAGES = {
  "": () => import("./pages/front/page.js"),
  cd: () => import("./pages/cd/page.js"),
  "score-pad": () => import("./pages/score-pad/page.js"),
  "gus-alone": () => import("./pages/gus-alone/page.js"),
  print: () => import("./pages/print/page.js"),
  workshop: () => import("./pages/workshop/page.js"),
  stickers: () => import("./pages/stickers/page.js"),
  replay: () => import("./pages/replay/page.js"),
};

/** @param {string | null} path @returns {Promise<() => Page>} */
async function loadPage(path) {
  if (path === null) return (await ready(import("./pages/front/lost.js"))).load(go);
  if (NEEDS_THE_TABLES.test(path) && !canPlay()) {
    return () => ({ element: el("main", null, troubleScreen(say("old-browser.cannot-deal"))) });
  }
  if (path in PAGES) return (await ready(PAGES[path]())).load(go);
  const [, code, screen] = path.split("/");
  const { TablePage } = await ready(import("./pages/table/page.js"));
  return () => new TablePage(code, Boolean(screen) && othersCanJoin, go);
}

async function route() {
  const visit = ++visits;
  const path = meantPath(here(), Object.keys(PAGES));
  if (path !== null && path !== here()) {
    history.replaceState(history.state, "", pageAddress(path + query()) + fragment());
  }
  shown = place();
  await pageOpens(path);
  const open = await loadPage(path).catch((error) => () => ({ element: loadingFailed(error) }));
  if (!(await started) || visit !== visits) return;
  closeSheet();
  page?.close?.();
  page?.element.remove();
  page = open();
  document.body.prepend(page.element);
  if (path !== null && LEADS_TO_A_SEAT.test(path)) warnOfForgetting(page.element);
  scrollTo(0, 0);
  stayAwakeOn(path);
  if (path === "") fetchAhead("pages/table/page.js");
  // Whoever comes by a link learns which game it is only once the table has answered.
  else if (visit === 1 && path?.startsWith("t/")) for (const { id } of shelf()) fetchGameAhead(id);
}

/** @type {Go} */
function go(to) {
  pushPage(pageAddress(to));
  route();
}

addEventListener("popstate", () => {
  if (place() === shown) {
    // A step into or out of a layer is the page's own affair. A hash may bring a host's key.
    if (fragment()) route();
    return;
  }
  // A swipe from the edge of a phone is "back", and is easily made by accident.
  if (page?.holdsBack?.()) pushPage(pageAddress(shown));
  else route();
});

const corner = el("aside", { class: "corner right" });
/** Lets go of the corner's controls. */
let cornerLife = new AbortController();

function fillCorner() {
  cornerLife.abort();
  cornerLife = new AbortController();
  document.title = say("common.title");
  const globe = languageButton({ hideLabel: true, className: "round plain globe" });
  corner.replaceChildren(globe, soundControl(cornerLife.signal));
  return globe;
}

prefs.watch((key) => {
  if (key !== "language") return;
  fillCorner().focus();
  languageChanged();
  if (!page?.reword?.()) route();
});

/** Whether any page can be shown. If not, index.html has the only words that there are. */
const started = basics.then(
  () => {
    fillCorner();
    document.body.append(corner);
    return true;
  },
  (error) => {
    console.error(error);
    document
      .getElementById(didNotArrive(error) ? "cannot-start" : "broken")
      ?.removeAttribute("hidden");
    return false;
  },
);

route();
