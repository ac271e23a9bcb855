/** The page's side of the copy on this device, which the service worker keeps: see worker.js. */

import { address } from "../addresses.js";
import { inPaths } from "../language.js";

/** @typedef {"fetching" | "kept" | "failed" | "full" | "refused"} Phase */

const SCOPE = location.origin + address("");
const SCRIPT = `${SCOPE}offline.js`;
const REPORT_MS = 3000;
/** A step ends with a whole file, and the largest may take this long on a poor link. */
const STEP_MS = 240_000;
const RETRY_MS = 15_000;
const OLD_COPY = /^whoopee-[0-9a-f]{16}$/;

/** Browsers have none on plain http. @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

/** It sends "change". `share` runs from 0 to 1. */
export const copy = Object.assign(new EventTarget(), {
  phase: /** @type {Phase} */ (workers ? "fetching" : "refused"),
  share: 0,
});

/** @param {Phase} phase */
function show(phase, share = copy.share) {
  Object.assign(copy, { phase, share }).dispatchEvent(new Event("change"));
}

/** @param {number} ms @returns {Promise<undefined>} */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {ServiceWorker | null | undefined} worker
 * @param {"save" | "report" | "finish-update"} question
 * @returns {Promise<Partial<CopyReport & Progress>>} empty, if there is no answer
 */
function ask(worker, question) {
  return new Promise((resolve) => {
    if (!worker) return resolve({});
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
    setTimeout(resolve, question === "report" ? REPORT_MS : STEP_MS, {});
  });
}

/** What the worker that serves this page knows. */
export const report = () => ask(workers?.controller, "report");

/** So that a reload of this table gets this page's version. */
export const noteTable = () => workers?.controller?.postMessage({ table: location.href });

/** The version that was being saved when this page, fresh from the host, first asked. */
let firstSeen = "";

/** Whether a reload would bring another version, which is saved whole. */
export async function isOutdated() {
  const { newest, pinned } = await report();
  return Boolean(newest && [pinned, firstSeen].some((mine) => mine && mine !== newest));
}

/** This site's, of any scope. Another site's may be on the same origin. */
async function registrations() {
  const all = (await workers?.getRegistrations()) ?? [];
  return all.filter(({ active }) => active?.scriptURL === SCRIPT);
}

/** Whether this device has ever been asked to keep a copy. */
export const isWanted = async () => (await registrations().catch(() => [])).length > 0;

/** @param {ServiceWorker} worker @param {ServiceWorkerState[]} states */
async function reaches(worker, ...states) {
  while (![...states, "activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** Until a new worker is in charge, or has fetched its update. @param {ServiceWorkerRegistration} registration */
async function settled({ installing, waiting, active }) {
  const worker = installing ?? waiting;
  if (!worker) return;
  await reaches(worker, "installed", "activating");
  if (active && copy.phase === "kept") await ask(worker, "finish-update");
  else await (active ? Promise.race([reaches(worker), wait(REPORT_MS)]) : reaches(worker));
}

/** See handover.js. */
async function retireOldWorkers() {
  const old = (await registrations()).filter(({ scope }) => scope !== SCOPE);
  await Promise.all(old.map((registration) => registration.unregister()));
  // Their copy goes next time, as a page from it may still be open.
  if (old.length) return;
  const names = (await caches.keys()).filter((name) => OLD_COPY.test(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}

let quietUntil = 0;

/** Leaves the network to the page for a while. @param {number} ms */
export function holdSaving(ms) {
  quietUntil = Date.now() + ms;
}

/** For the worker, which saves only the languages that have been used here. A full device cannot. */
const noteLanguage = () =>
  caches
    .open(`whoopee.languages ${SCOPE}`)
    .then((noted) => noted.put(`${SCOPE}?${inPaths()}`, new Response()))
    .catch(() => {});

/** @param {ServiceWorkerRegistration} registration @returns {Promise<boolean>} whether it is whole */
async function fill(registration) {
  for (;;) {
    await noteLanguage();
    const { version, newest, pinned, share, trouble } = await ask(registration.active, "save");
    if (!pinned) firstSeen ||= version ?? "";
    const whole = share === 1;
    if (whole) await retireOldWorkers();
    // While an update is on its way, the version before it is still there.
    if (whole || (newest && newest !== version)) show("kept", 1);
    else show(trouble ?? (version ? "fetching" : "failed"), share);
    if (whole || trouble || !version) return whole;
    while (Date.now() < quietUntil) await wait(quietUntil - Date.now());
  }
}

/** @param {ServiceWorkerContainer} container @param {() => Promise<unknown>} [first] */
async function bringUpToDate(container, first) {
  const ours = (await registrations()).find(({ scope }) => scope === SCOPE);
  if ((await ask(ours?.active, "report")).newest) show("kept", 1);
  else await first?.();
  // With the host out of reach, the copy that is here stays in use.
  await ours?.update().catch(() => {});
  const registration = ours ?? (await container.register(SCRIPT));
  await settled(registration);
  return fill(registration);
}

/** @type {Promise<void> | null} */
let working = null;
let retry = 0;

/**
 * Saves what is missing, and any new version. If it cannot, it tries again by itself.
 * @param {() => Promise<unknown>} [first] a first save waits for it
 */
export async function keepCopy(first) {
  if (!workers) return;
  working ??= attempt(workers, first);
  await working;
}

/** @param {ServiceWorkerContainer} container @param {() => Promise<unknown>} [first] */
async function attempt(container, first) {
  clearTimeout(retry);
  const whole = await bringUpToDate(container, first).catch((error) => {
    const refused = ["SecurityError", "NotSupportedError"].includes(error.name);
    if (copy.phase !== "kept") show(refused ? "refused" : "failed");
  });
  working = null;
  if (!whole && copy.phase !== "refused") retry = setTimeout(() => keepCopy(), RETRY_MS);
}
