/**
 * Runs the client as its host has joined it: see docs/loading.md. It is the first code of the first
 * bundle, so it imports nothing. Where modules are loaded one by one, it has nothing to do.
 */

/**
 * What a module has in place of `import` and `import.meta`.
 * @typedef {object} Context
 * @property {(name: string) => object} need
 * @property {(path: string) => Promise<object>} load
 * @property {(path: string) => URL} url
 */
/** By path in `web/`: a module, or the text of a drawing or a stylesheet. @typedef {Record<string, ((context: Context) => object) | string>} Bundle */
/** The hash in the address of each, by path in `web/`. @typedef {Record<"files" | "bundles", Record<string, string>>} Hashes */

const PATIENCE_MS = 5000;

/** The address of `web/`. */
let web = "";
/** The first bundle's path in `web/`. It has every hash, so it stands for the version. */
let version = "";
/** @type {Hashes} */
let hashes = { files: {}, bundles: {} };
/** @type {Bundle} */
const arrived = { "platform/bundles.js": () => ({ fetchAhead, reloadIfReplaced }) };
/** The exports of each module that has run. @type {Map<string, object>} */
const modules = new Map();
/** @type {Map<string, Promise<void>>} */
const fetches = new Map();
/** Of the drawings and stylesheets that have been asked for. @type {Map<string, string>} */
const addresses = new Map();
/** How often each bundle has failed to come. @type {Record<string, number>} */
const failures = {};

/** @param {string} name @param {string} hash */
const lasting = (name, hash) => `${web}v/${hash}/${name}`;

/** The name at its end is for whoever inspects the page. @param {string} name @param {string} text */
const drawingAddress = (name, text) =>
  `data:image/svg+xml,${encodeURIComponent(text)}%3C!--${name}--%3E`;

/** The policy allows `blob:` styles, which only our code can make, and not `data:` ones. @param {string} text */
function stylesAddress(text) {
  const whole = text.replace(/url\("\/([^"]+)"\)/g, (_, name) => `url("${addressOf(name)}")`);
  return URL.createObjectURL(new Blob([whole], { type: "text/css" }));
}

/** @param {string} name @returns {string} */
function addressOf(name) {
  const text = arrived[name];
  if (typeof text !== "string") {
    return hashes.files[name] ? lasting(name, hashes.files[name]) : web + name;
  }
  const address =
    addresses.get(name) ??
    (name.endsWith(".css") ? stylesAddress(text) : drawingAddress(name, text));
  addresses.set(name, address);
  return address;
}

/** @param {string} name @returns {object} */
function need(name) {
  const run = arrived[name];
  if (typeof run !== "function") throw new Error(`${name} is in no bundle that has come`);
  /** @param {string} path */
  const resolve = (path) => new URL(path, web + name).href;
  const exports =
    modules.get(name) ??
    run({
      need,
      load: (path) => load(resolve(path).slice(web.length)),
      url(path) {
        const whole = resolve(path);
        return new URL(whole.startsWith(web) ? addressOf(whole.slice(web.length)) : whole);
      },
    });
  modules.set(name, exports);
  return exports;
}

/** @param {string} name of the module that it is for */
function fetchBundle(name) {
  // A browser remembers a failed import, so another try needs another address.
  const address =
    lasting(name, hashes.bundles[name]) + (failures[name] ? `?${failures[name]}` : "");
  const fetching =
    fetches.get(name) ??
    import(address).then(
      (bundle) => void Object.assign(arrived, bundle.default),
      (error) => {
        fetches.delete(name);
        failures[name] = (failures[name] ?? 0) + 1;
        throw error;
      },
    );
  fetches.set(name, fetching);
  return fetching;
}

/** @param {string} name */
async function load(name) {
  try {
    if (hashes.bundles[name]) await fetchBundle(name);
  } catch (error) {
    await reloadIfReplaced();
    throw error;
  }
  return need(name);
}

/**
 * Fetches what an `import()` will soon ask for, and runs none of it. It never fails.
 * @param {string} name the module's path in `web/`
 */
export async function fetchAhead(name) {
  if (hashes.bundles[name]) await fetchBundle(name).catch(() => {});
}

/** For when a file does not come. If the host has another version by now, it never settles. */
export async function reloadIfReplaced() {
  if (!version) return;
  const asking = fetch(location.pathname, { cache: "no-cache" })
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  const page = await Promise.race([
    asking,
    new Promise((late) => setTimeout(late, PATIENCE_MS, "")),
  ]);
  // A hotel's sign-in page is no version of ours.
  if (!page.includes("web/v/") || page.includes(version)) return;
  location.reload();
  await new Promise(() => {});
}

/**
 * Runs main.js. Tests reach the page's own modules through the function that it returns.
 * @param {string} address the first bundle's @param {Hashes} given @param {Bundle} bundle
 */
export function start(address, given, bundle) {
  web = new URL("../../", address).href;
  version = address.slice(web.length);
  hashes = given;
  Object.assign(arrived, bundle);
  need("main.js");
  return load;
}
