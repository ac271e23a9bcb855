/** `npm run floor [-- PATHS]`: refuses what the oldest browsers lack. See docs/browsers.md. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { faultsOf } from "./faults.js";

const CLIENT = "src/whoopee/web";

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(join(path, name)))
    : [path];

const paths = process.argv.slice(2);
const files = (paths.length > 0 ? paths : [CLIENT])
  .flatMap(filesIn)
  .filter((path) => /\.(js|css)$/.test(path));
const faults = files.flatMap((path) => faultsOf(path, readFileSync(path, "utf8")));

for (const fault of faults) console.log(fault);
console.log(`Files: ${files.length}. Faults: ${faults.length}.`);
process.exitCode = faults.length > 0 || files.length === 0 ? 1 : 0;
