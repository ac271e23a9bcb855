/** Starts Pyodide, with our code in it. */

import { address } from "../addresses.js";

const WASM = "application/wasm";

/** @param {string} name */
async function archive(name) {
  const response = await fetch(address(`python/${name}.zip`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Pyodide waits for ever if its WebAssembly fails to load, as it does from a host that gives it the
 * wrong media type. It has no option for either, so this stands in for the call that it makes.
 * @returns {Promise<never>} rejects with that failure
 */
const watchWasm = () =>
  new Promise((_, fail) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const given = await source;
        // A browser keeps the compiled code only for a response that is passed on as it came.
        const isTyped = given.headers.get("Content-Type") === WASM;
        const typed = { status: given.status, headers: { "Content-Type": WASM } };
        return await instantiate(isTyped ? given : new Response(given.body, typed), imports);
      } catch (error) {
        fail(error);
        throw error;
      }
    };
  });

/** @param {object} browser `Browser` in pocket/host.py */
export async function startPython(browser) {
  const wasmFailure = watchWasm();
  const loading = import(address("python/pyodide.mjs")).then(({ loadPyodide }) =>
    loadPyodide({ stdLibURL: address("python/library.zip") }),
  );
  const [pyodide, game] = await Promise.race([
    Promise.all([loading, archive("game")]),
    wasmFailure,
  ]);
  /** @param {ArrayBuffer} data */
  const unpack = (data) => {
    pyodide.unpackArchive(data, "zip", { extractDir: "/game" });
    // `importlib.invalidate_caches` needs modules that the library goes without.
    pyodide.runPython("sys.path_importer_cache.clear()");
  };
  pyodide.runPython('import sys; sys.path.append("/game")');
  unpack(game);
  let hasDeckReaders = false;
  return {
    host: pyodide.pyimport("whoopee.pocket.host").Host(browser),
    /** The libraries for workbooks and old encodings, and other languages, which no game needs. */
    async loadDeckReaders() {
      if (!hasDeckReaders) unpack(await archive("deck-readers"));
      hasDeckReaders = true;
    },
  };
}
