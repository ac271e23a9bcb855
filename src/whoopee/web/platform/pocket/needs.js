/** What Pyodide needs of a browser. An old one must be able to load this file. */

/** A WebAssembly function that takes an `externref`, and has a `try` and a `catch_all`. */
const PROBE =
  "\0asm\x01\0\0\0\x01\x05\x01\x60\x01\x6f\0\x03\x02\x01\0\n\b\x01\x06\0\x06\x40\x19\v\v";

const hasWasm = () => WebAssembly.validate(Uint8Array.from(PROBE, (byte) => byte.charCodeAt(0)));

/** A browser that has them asks for the `type`. Throwing there keeps a worker from starting. */
function hasModuleWorkers() {
  const asked = new Error();
  try {
    // floor-ignore type: this is the test for it.
    new Worker("data:,", {
      /** @returns {WorkerType} */
      get type() {
        throw asked;
      },
    }).terminate();
  } catch (error) {
    return error === asked;
  }
  return false;
}

/**
 * Only `eval` could try `static {}`. It is older than `Object.hasOwn` in Firefox and than
 * WebAssembly's exceptions in Chromium, and Safari got it together with lookbehind.
 */
const hasStaticBlocks = () => "hasOwn" in Object && "ab".search("(?<=a)b") === 1;

/** Whether this browser can run the tables. */
export function canRunHere() {
  try {
    const hasTypes = "BigInt64Array" in globalThis && "FinalizationRegistry" in globalThis;
    return hasTypes && hasWasm() && hasStaticBlocks() && hasModuleWorkers();
  } catch {
    return false;
  }
}
