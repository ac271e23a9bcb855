/**
 * The service worker of both editions. service/offline.py puts `self.edition` in front of it.
 *
 * Files are stored by their hashes, so versions share those that have not changed, and a version
 * is a list of them. Each open page is pinned to the version that it opened with. Any worker
 * serves any version, so an update need not wait for its own, and the stored layout must last.
 */

/** Each file's hash, size and any language, by its path. The page is "". @typedef {Record<string, [string, number, string?]>} Files */
/**
 * @typedef {object} State
 * @property {string} [current] the last version that a page was opened with
 * @property {Record<string, string>} pins a version, by the id of a page or of its Python worker
 * @property {Record<string, string>} [tables] the address of a page's last table, by the page's id
 */
/**
 * @typedef {object} CopyReport
 * @property {string} version this worker's
 * @property {string} [newest] the last version that was saved whole
 * @property {string} [pinned] the version of the page that asked, if it has one
 */
/** `share` is how much of this worker's version is saved, from 0 to 1. @typedef {{share?: number, trouble?: "full" | "failed"}} Progress */
/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} LifeEvent */
/**
 * @typedef {{request: Request, clientId: string, resultingClientId?: string,
 *   respondWith: (answer: Promise<Response>) => void}} FetchEvent
 */

/**
 * TypeScript cannot have a worker's types and a page's in one program.
 * @type {{edition: {version: string, hasServer: boolean, files: Files},
 *   registration: ServiceWorkerRegistration, skipWaiting: () => Promise<void>,
 *   clients: {claim: () => Promise<void>,
 *     matchAll: (options: object) => Promise<{id: string}[]>},
 *   oninstall: (event: LifeEvent) => void, onactivate: (event: LifeEvent) => void,
 *   onfetch: (event: FetchEvent) => void,
 *   onmessage: (event: LifeEvent & MessageEvent & {source: {id: string}}) => void}}
 */
const worker = Object(self);
const { version, hasServer, files } = worker.edition;
const BASE = new URL(".", location.href).href;
const STORE = `whoopee.copy ${BASE}`;
const NEWEST = `${BASE}?newest`;
const STATE = `${BASE}?state`;
/** Pages write it: see copy.js. */
const LANGUAGES = `whoopee.languages ${BASE}`;
/** Of a browser's six connections to a host, the rest are left to the page. */
const LANES = 3;
const STEP_MS = 400;
const SERVER_PATIENCE_MS = 4000;
const LOADING_MS = 30_000;
const UPDATE_MS = 60_000;
const AT_A_TABLE = "#/t/";

/** @param {string} path @param {Files} list */
const fileKey = (path, list) => `${BASE}${path}?${list[path][0]}`;
/** @param {string} name */
const listKey = (name) => `${BASE}?version=${name}`;

/** Storage that cannot be read holds nothing. @param {string} key */
const stored = (key) =>
  caches.match(key, { cacheName: STORE, ignoreVary: true }).catch(() => undefined);
/** @param {string} key @param {Response} response */
const store = async (key, response) => (await caches.open(STORE)).put(key, response);
/** @param {string} key @param {unknown} value */
const storeJson = (key, value) => store(key, new Response(JSON.stringify(value)));

/** It may be the next worker's, whose turn comes when all pages have closed. @returns {Promise<string | undefined>} */
const newestVersion = async () => (await stored(NEWEST))?.json();

/** @type {Promise<State> | undefined} */
let known;
/** Only the active worker may ask, since it alone changes it. @returns {Promise<State>} */
const loadState = () => (known ??= stored(STATE).then((state) => state?.json() ?? { pins: {} }));

/** A full device must still open its pages. @param {State} state */
const notePins = (state) => storeJson(STATE, state).catch(() => {});

const hasSuccessor = () => Boolean(worker.registration.installing ?? worker.registration.waiting);

/** @type {Record<string, Promise<Files | undefined>>} */
const lists = { [version]: Promise.resolve(files) };
/** @param {string} name */
const listOf = (name) => (lists[name] ??= stored(listKey(name)).then((list) => list?.json()));

// Saving

/** What the page has just fetched is in the browser's cache. @param {string} path @param {Files} list */
async function fetchExactly(path, list) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(BASE + path, { cache });
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
    if (response.ok && hex.join("").startsWith(list[path][0])) return response;
  }
  throw new Error(`${BASE}${path} is not this version's`);
}

/** @param {string[]} paths */
const bytesIn = (paths) => paths.reduce((sum, path) => sum + files[path][1], 0);

/** All but those of languages that this device has never used. */
async function wantedPaths() {
  const noted = await (await caches.open(LANGUAGES)).keys();
  const used = noted.length ? noted.map(({ url }) => url.split("?")[1]) : ["en"];
  return Object.keys(files).filter((path) => [undefined, ...used].includes(files[path][2]));
}

/**
 * Fetches missing files for about so long.
 * @param {number} ms
 * @returns {Promise<Progress>}
 */
async function saveFiles(ms) {
  const all = await wantedPaths();
  const held = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  const missing = new Set(all.filter((path) => !held.has(new URL(fileKey(path, files)).href)));
  const queue = [...missing];
  const until = Date.now() + ms;
  /** @type {Progress["trouble"]} */
  let trouble;
  async function lane() {
    while (queue.length && !trouble && Date.now() < until) {
      const [path] = queue.splice(0, 1);
      await store(fileKey(path, files), await fetchExactly(path, files));
      missing.delete(path);
    }
  }
  const lanes = Array.from({ length: LANES }, lane);
  await Promise.all(lanes.map((it) => it.catch((error) => (trouble = troubleWith(error)))));
  // Small files take their time by number, and large ones by size.
  const left = (missing.size / all.length + bytesIn([...missing]) / bytesIn(all)) / 2;
  return { share: 1 - left, trouble };
}

/** @param {Error} error @returns {Progress["trouble"]} */
const troubleWith = (error) => (error.name === "QuotaExceededError" ? "full" : "failed");

async function declareWhole() {
  await storeJson(listKey(version), files);
  await storeJson(NEWEST, version);
}

/** @returns {Promise<Progress>} */
async function save() {
  if (hasSuccessor() && (await newestVersion())) return { share: 1 };
  const progress = await saveFiles(STEP_MS);
  if (progress.share !== 1 || hasSuccessor()) return progress;
  const state = await loadState();
  if ((await newestVersion()) !== version) await declareWhole();
  state.current = hasServer ? version : (state.current ?? version);
  if (!hasServer) {
    // The page of a first visit opened before there was a version to give it.
    for (const { id } of await worker.clients.matchAll({ type: "all" })) {
      state.pins[id] ??= state.current;
    }
  }
  await tidy(state);
  return progress;
}

/** @type {Map<string, number>} */
const pinnedAt = new Map();

/** Deletes all that neither an open page nor the next one needs. @param {State} state */
async function tidy(state) {
  const open = new Set((await worker.clients.matchAll({ type: "all" })).map(({ id }) => id));
  for (const id of Object.keys(state.pins)) {
    // A page that is still loading is not listed.
    const isNew = Date.now() - (pinnedAt.get(id) ?? 0) < LOADING_MS;
    if (open.has(id) || isNew) continue;
    delete state.pins[id];
    delete state.tables?.[id];
  }
  await notePins(state);
  const wanted = new Set([STATE, NEWEST]);
  for (const name of new Set([version, state.current ?? version, ...Object.values(state.pins)])) {
    const list = (await listOf(name)) ?? {};
    wanted.add(listKey(name));
    for (const path in list) wanted.add(new URL(fileKey(path, list)).href);
  }
  const cache = await caches.open(STORE);
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  // They may be the next worker's.
  if (hasSuccessor()) return;
  await Promise.all(unwanted.map((key) => cache.delete(key, { ignoreVary: true })));
}

/** @type {Promise<Progress> | null} */
let step = null;

/** Tabs that ask at the same time share one step. */
function saveStep() {
  step ??= save()
    .catch((error) => ({ trouble: troubleWith(error) }))
    .finally(() => (step = null));
  return step;
}

// Answering

/** @param {string} path @param {Files | undefined} list */
const copyOf = async (path, list) => (list?.[path] ? stored(fileKey(path, list)) : undefined);

/**
 * The host's answer. If none comes in time, or a proxy says that the host is gone, the spare one.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} spare
 */
async function hostFirst(request, spare) {
  const asked = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, SERVER_PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  return answer && answer.status < 500 ? answer : ((await spare()) ?? asked);
}

/** @param {State} state @param {string | undefined} id @param {string} name */
async function pin(state, id, name) {
  if (!id || state.pins[id]) return;
  state.pins[id] = name;
  pinnedAt.set(id, Date.now());
  await notePins(state);
}

/** A table goes on in the version that it had. Any other page takes up the newest. @param {State} state @param {string} url */
async function versionFor(state, url) {
  if (!url.includes(AT_A_TABLE)) {
    state.current = await newestVersion();
    return state.current;
  }
  const open = await worker.clients.matchAll({ type: "window" });
  const same = open.filter(({ id }) => state.tables?.[id] === url).map(({ id }) => state.pins[id]);
  return same[0] ?? state.current;
}

/** @param {FetchEvent} event */
async function openPage({ request, resultingClientId }) {
  const state = await loadState();
  async function fromCopy() {
    const name = await versionFor(state, request.url);
    const page = name ? await copyOf("", await listOf(name)) : undefined;
    if (name && page) await pin(state, resultingClientId, name);
    return page;
  }
  return hasServer ? hostFirst(request, fromCopy) : ((await fromCopy()) ?? fetch(request));
}

/** @param {FetchEvent} event @param {string} path */
async function openFile({ request, clientId, resultingClientId }, path) {
  const state = await loadState();
  const name = state.pins[clientId] ?? (hasServer ? undefined : state.current);
  const spare = async () => copyOf(path, await listOf((await newestVersion()) ?? version));
  if (!name) return hostFirst(request, spare);
  await pin(state, clientId, name);
  await pin(state, resultingClientId, name);
  const list = await listOf(name);
  return list?.[path] ? ((await copyOf(path, list)) ?? fetchExactly(path, list)) : fetch(request);
}

worker.onfetch = (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(BASE)) return;
  const [path] = url.slice(BASE.length).split(/[?#]/);
  const isFile = path.startsWith("web/") || (path !== "" && path in files);
  const isPage = hasServer
    ? !isFile && !/^(api\/|healthz$)|\./.test(path)
    : ["", "index.html"].includes(path);
  if (mode === "navigate" && isPage) event.respondWith(openPage(event));
  else if (isFile || (!hasServer && mode !== "navigate")) event.respondWith(openFile(event, path));
};

async function fetchUpdate() {
  if ((await saveFiles(UPDATE_MS)).share === 1) await declareWhole();
}

/**
 * A first save waits for the page to ask. An update does not, so that it can mend a broken page.
 * Its worker waits its turn: replacing one that a table is keeping busy can stall new pages.
 */
async function install() {
  if (await newestVersion()) await fetchUpdate().catch(() => {});
  else await worker.skipWaiting();
}

async function activate() {
  // A page that was loaded past the copy, by a forced reload, must not be given the copy's files.
  if (!(await newestVersion())) await worker.clients.claim();
}

/** @param {"save" | "report" | "finish-update"} asked @param {string} id @returns {Promise<CopyReport & Progress>} */
async function reply(asked, id) {
  if (asked === "finish-update") {
    await fetchUpdate().catch(() => {});
    return { version };
  }
  const progress = asked === "save" ? await saveStep() : {};
  const { pins } = await loadState();
  const newest = await newestVersion();
  return { version, newest, pinned: pins[id], ...progress };
}

/** A client's own `url` does not follow its hash. @param {string} id @param {string} url */
async function noteTable(id, url) {
  const state = await loadState();
  state.tables = { ...state.tables, [id]: url };
  await notePins(state);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onmessage = (event) => {
  const { data, source, ports } = event;
  if (data.table) event.waitUntil(noteTable(source.id, data.table));
  else event.waitUntil(reply(data, source.id).then((it) => ports[0].postMessage(it)));
};
