import assert from "node:assert/strict";
import { test } from "node:test";

const events = new EventTarget();
const settled = () => new Promise((resolve) => setImmediate(resolve));
let held = 0;
let refusing = false;

async function request() {
  if (refusing) throw new Error("Not allowed");
  held++;
  return { release: () => held-- };
}

Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });
Object.assign(globalThis, {
  document: { hidden: false, documentElement: { dataset: {} } },
  addEventListener: (type, listener) => events.addEventListener(type, listener),
});
const { stayAwakeOn } = await import("../../../src/whoopee/web/platform/awake.js");

async function heldAfter(step) {
  step();
  await settled();
  return held;
}
const fire = (type) => () => events.dispatchEvent(new Event(type));

test("one lock is held on each page that is left open, and none on the others", async () => {
  for (const path of ["t/BCDF", "t/BCDF/tv", "cd", "score-pad", "gus-alone", "replay"]) {
    assert.equal(await heldAfter(() => stayAwakeOn(path)), 1);
  }
  for (const path of ["", "print", null]) assert.equal(await heldAfter(() => stayAwakeOn(path)), 0);
});

test("a lock is asked for again at a tap if it was refused, and when the page returns", async () => {
  refusing = true;
  assert.equal(await heldAfter(() => stayAwakeOn("cd")), 0);
  refusing = false;
  assert.equal(await heldAfter(fire("click")), 1);
  document.hidden = true;
  assert.equal(await heldAfter(fire("visibilitychange")), 0);
  document.hidden = false;
  assert.equal(await heldAfter(fire("visibilitychange")), 1);
});
