/** What opening a page has to do with the copy on this device. */

import { address } from "../platform/addresses.js";
import { tablesAreHere } from "../platform/edition.js";
import {
  holdSaving,
  isOutdated,
  isWanted,
  keepCopy,
  noteTable,
  report,
} from "../platform/offline/copy.js";
import { request, serverAnswers } from "../platform/request.js";
import { loadWords, say } from "../platform/words.js";
import { button, drawing, el, icon, withStyles } from "./dom.js";
import { copyStatus, offerApp } from "./offline-status.js";

const NEEDS_SERVER = /^(t\/|print$|replay$)/;
const REACH_MS = 3000;
const GLANCE_MS = 700;
const TABLE_OPENS_MS = 2500;
const PYTHON_STARTS_MS = 120_000;

let isFirstPage = true;
/** Whether this page's code may be older than the server's. */
let mayBeStale = false;
let isWaitingForServer = false;

/** @type {Promise<never>} */
const never = new Promise(() => {});

function reload() {
  location.reload();
  return never;
}

/**
 * Settles when the page may be loaded, and never if a reload is to bring it.
 * @param {string | null} path such as `t/ABCD`, or `null` for an address that is no page's
 */
export function pageOpens(path) {
  const first = isFirstPage;
  isFirstPage = false;
  return tablesAreHere ? openInPocket(path, first) : openFromServer(path, first);
}

/** A device that keeps a copy adds its new language to it. */
export async function languageChanged() {
  if (await isWanted()) await keepCopy();
}

/** The front page is the safe moment for a new version. @param {string | null} path @param {boolean} first */
async function openInPocket(path, first) {
  if (first) offerApp("platform/offline");
  if (path?.startsWith("t/")) {
    holdSaving(TABLE_OPENS_MS);
    noteTable();
  }
  if (path === "" && !first && (await isOutdated())) return reload();
  // The front page asks once it is drawn. The aids and the CD must not start Python.
  if (first && path !== "") keepCopy(path?.startsWith("t/") ? pythonAnswers : undefined);
}

/** Until then it needs the network, and saving would fetch its files a second time. */
const pythonAnswers = () => request("api/tables", { timeoutMs: PYTHON_STARTS_MS }).catch(() => {});

/** @param {string | null} path @param {boolean} first */
async function openFromServer(path, first) {
  if (first && (await report()).pinned) mayBeStale = true;
  if (isWaitingForServer) return reload();
  if (mayBeStale) {
    if (path === null || NEEDS_SERVER.test(path)) return first ? waitForServer() : reload();
    if (!first && (await serverAnswers(GLANCE_MS))) return reload();
  }
  if (path === "") isWanted().then((wanted) => (wanted ? keepCopy() : undefined));
}

/** @param {HTMLElement} notice it is watched for as long as this is on the page */
async function reloadWhenServerIsBack(notice) {
  do await new Promise((later) => setTimeout(later, REACH_MS));
  while (notice.isConnected && !(await serverAnswers(REACH_MS)));
  if (notice.isConnected) reload();
}

/** The address stays, so a table opens by itself once it can. */
async function waitForServer() {
  isWaitingForServer = true;
  await withStyles(loadWords()).catch(console.error);
  const screen = el(
    "main",
    { class: "sunburst trouble", "data-test": "no-server" },
    el(
      "div",
      { class: "panel", role: "alert" },
      drawing("art/icons/offline.svg", "face"),
      el("h1", null, say("offline.no-server")),
      el("p", null, say("saved-copy.waiting")),
      button({
        label: say("common.home"),
        icon: "home",
        className: "go",
        test: "home",
        onPress: () => location.assign(address("")),
      }),
    ),
  );
  document.body.prepend(screen);
  reloadWhenServerIsBack(screen);
  return never;
}

/** For the front page: how far the pocket edition is saved, or what works while a server is away. */
export function offlineStatus() {
  if (tablesAreHere) {
    keepCopy(pythonAnswers);
    return copyStatus();
  }
  const notice = el("div", { class: "no-server", role: "status" });
  (async () => {
    if (!(await report()).newest) return;
    if (await serverAnswers(REACH_MS)) return mayBeStale && reloadWhenServerIsBack(notice);
    mayBeStale = true;
    const text = say("saved-copy.still-works");
    notice.append(el("p", { class: "refusal", "data-test": "no-server" }, icon("offline"), text));
    return reloadWhenServerIsBack(notice);
  })();
  return notice;
}
