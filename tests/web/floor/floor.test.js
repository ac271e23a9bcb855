import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf } from "../../../scripts/floor/faults.js";

const refused = (path, text) => faultsOf(path, text).map((fault) => fault.split(" ")[1]);

const TOO_NEW = {
  "page.js": {
    "AbortSignal.timeout(5)": "timeout",
    "AbortSignal.any([])": "any",
    "structuredClone(a)": "structuredClone",
    "window.requestIdleCallback(a)": "requestIdleCallback",
    "Object.hasOwn(a, 'b')": "hasOwn",
    "Object.groupBy(a, b)": "groupBy",
    "new Intl.Segmenter()": "Segmenter",
    "crypto.randomUUID()": "randomUUID",
    "navigator.wakeLock": "wakeLock",
    "cards.findLast(a)": "findLast",
    "cards?.toSorted()": "toSorted",
    "seats.union(b)": "union",
    "form.requestSubmit()": "requestSubmit",
    "card.checkVisibility()": "checkVisibility",
    "new Error('a', { cause })": "cause",
    "await a": "await",
    "class A { static {} }": "static{}",
    "class A { #b; c(d) { return #b in d } }": "#in",
    "/(?<=a)b/": "lookbehind",
    "/a/v": "syntax",
    "a.querySelector('p :has(b)')": ":has",
    "a.matches(':modal')": ":modal",
    "a.style.translate = b": "translate",
    "a.style.setProperty('aspect-ratio', b)": "aspect-ratio",
    "a.animate([{ scale: 1, offset: 0 }, { scale: 2 }], { duration: 1 })": "scale",
    "a.style.width = '5cqw'": "cqw",
  },
  "pocket/worker.js": {
    "reportError(a)": "reportError",
    "cards.at(-1)": "at",
    "a.replaceChildren()": "replaceChildren",
    "a.inert = true": "inert",
    "addEventListener('a', b, { signal })": "signal",
  },
  "cannot-start.js": { "const a = 1": "syntax" },
  "page.css": {
    "a { width: calc(2 * 5cqw) }": "cqw",
    "a { --size: 5cqmin }": "cqmin",
    "a { height: 100dvh }": "dvh",
    "a { height: 100vh; height: calc(100dvh - var(--b)) }": "dvh",
    "a { mask-image: url(b) }": "mask-image",
    "a { user-select: none }": "user-select",
    "a { -webkit-backdrop-filter: none }": "-webkit-backdrop-filter",
    "a { inset: 0 }": "inset",
    "a { aspect-ratio: 1 }": "aspect-ratio",
    "a { padding-inline: 0 }": "padding-inline",
    "a { rotate: 5deg }": "rotate",
    "a { overflow: clip }": "clip",
    "a { color: color-mix(in srgb, red, blue) }": "color-mix()",
    "a { color: oklch(0 0 0) }": "oklch()",
    "a:has(b) {}": ":has",
    ":is(a, b) {}": ":is",
    "a:not(.b, .c) {}": ":not(list)",
    "a:not(.b.c) {}": ":not(list)",
    "a:hover, a:focus-visible {}": ":focus-visible",
    "a:not(:focus-visible) {}": ":focus-visible",
    "a { & b { top: 0 } }": "nesting",
    "@container (min-width: 1px) {}": "@container",
    "@layer a {}": "@layer",
    "@media (width < 5px) {}": "range",
    "@keyframes a { to { scale: 2 } }": "scale",
    "@supports (gap: 0) { a { inset: 0 } }": "inset",
    "@supports not (inset: 0) { a { inset: 0 } }": "inset",
  },
};

const FINE = {
  "page.js": [
    "a.replaceChildren(b.at(-1)); a.inert = true; reportError(c)",
    "class A { #b = 1; #c() { this.#b ??= d?.e } }",
    "const scheduler = a; scheduler.with = said.at",
    "// floor-ignore wakeLock: it is detected.\nnavigator.wakeLock?.request()",
  ],
  "page.css": [
    "a { height: 100vh; height: 100dvh }",
    "a { -webkit-mask-image: url(b); mask-image: url(b) }",
    "a { display: flex; gap: 1px; cursor: pointer; width: clamp(1px, 2vw, 3px) }",
    "@supports (height: 1dvh) { a { --tall: 100dvh } }",
    "@supports selector(:has(a)) { a:has(b) {} }",
    "a:focus-visible, b:focus:not(:focus-visible) {}",
    "a { text-wrap: balance; /* floor-ignore text-wrap: a nicety. */ }",
  ],
};

for (const [path, planted] of Object.entries(TOO_NEW)) {
  for (const [text, name] of Object.entries(planted)) {
    test(`${path} may not hold ${text}`, () => assert.deepEqual(refused(path, text), [name]));
  }
}

for (const [path, texts] of Object.entries(FINE)) {
  for (const text of texts) {
    test(`${path} may hold ${text}`, () => assert.deepEqual(faultsOf(path, text), []));
  }
}

test("an excuse needs a reason, and covers one feature on one line", () => {
  assert.deepEqual(refused("a.css", "/* floor-ignore inset */\na { inset: 0 }"), ["inset"]);
  const text = "/* floor-ignore inset: why. */\na { inset: 0; scale: 2 }\nb { inset: 0 }";
  assert.deepEqual(refused("a.css", text), ["scale", "inset"]);
});

test("an excuse for nothing is a fault", () => {
  assert.deepEqual(refused("a.js", "// floor-ignore share: why.\na()"), ["floor-ignore"]);
});
