import assert from "node:assert/strict";
import { test } from "node:test";
import { useCatalogue } from "../../../src/whoopee/web/platform/words.js";
import { fromPython } from "../python.js";

// The cards' modules ask for a canvas and their styles as they load. Nothing here is drawn.
const nothing = () => null;
globalThis.document = {
  createElement: () => ({ getContext: nothing, setAttribute: nothing }),
  head: { append: nothing },
};
const fart = await import("../../../src/whoopee/web/games/fart/news.js");
const gus = await import("../../../src/whoopee/web/games/gus/news.js");
useCatalogue(fromPython("catalogue", "english"));

const CARDS = [
  { id: "toot", name: "Toot" },
  { id: "pie", name: "Pie" },
];

/** Ann's own device. */
const scene = ({ rules = {}, ...more } = {}) => ({
  table: { seats: ["Ann", "Bob", "Cy"].map((name) => ({ name })), deck: { cards: CARDS }, rules },
  view: { phase: "pump", turn: 0 },
  play: { step: 1 },
  front: 0,
  shared: false,
  ...more,
});

for (const [event, line] of [
  [{ type: "played", seat: 0, card: "red:toot", colour: "red" }, "You played red Toot"],
  [{ type: "played", seat: 1, card: "toot", colour: "blue" }, "Bob played Toot: now blue"],
  [{ type: "swapped", seat: 0, other: 1 }, "You swapped hands with Bob"],
  [{ type: "bounced", seat: 1, onto: 0 }, "Bob bounced it back at you"],
  [{ type: "called-out", seat: 1, target: 2 }, "Bob caught Cy: no LAST FART!"],
  [{ type: "drew", seat: 0, why: "turn", count: 0 }, "You drew no cards"],
  [{ type: "drew", seat: 1, why: "penalty", count: 1 }, "Bob had to take a card"],
  [{ type: "drew", seat: 0, why: "silent", count: 2 }, "No noise! You took 2 cards"],
  [{ type: "round-over", out: 0 }, "You went out!"],
  [{ type: "round-over", out: null }, "The cards ran out!"],
]) {
  test(`Fart! says "${line}"`, () => assert.equal(fart.describe(scene(), event), line));
}

test('nobody is "you" on a shared device', () => {
  const shared = scene({ shared: true, events: [{ type: "done", seat: 0 }] });
  const swap = { type: "swapped", seat: 1, other: 0 };
  assert.equal(fart.describe(shared, swap), "Bob swapped hands with Ann");
  assert.deepEqual(gus.happened(shared), ["Ann got away with it!"]);
});

test("silence has a line of its own only where it costs nothing", () => {
  const told = (noise_penalty) =>
    fart.describe(scene({ rules: { noise_penalty } }), { type: "silent", seat: 1 });
  assert.deepEqual([told(true), told(false)], [null, "No noise! Bob got away with it"]);
});

test("a kept card is told to a screen reader alone", () => {
  const kept = { type: "passed", seat: 0, why: "kept" };
  assert.equal(fart.describe(scene(), kept), null);
  assert.equal(fart.aside(scene(), kept), "Ann played nothing");
});

test("a blast and the cards that it costs are one line", () => {
  const blast = { type: "blasted", seat: 0, belly: 9 };
  const told = (...cards) =>
    gus.happened(scene({ events: [blast, { type: "drew", seat: 0, count: cards.length, cards }] }));
  assert.deepEqual(told("pie"), ["You made Gus blast at 9! +1 card"]);
  assert.deepEqual(told("pie", "toot"), ["You made Gus blast at 9! +2 cards"]);
  assert.deepEqual(gus.happened(scene({ events: [blast] })), ["You made Gus blast at 9!"]);
});

test("the foods drawn are named only on a player's own device", () => {
  const events = [{ type: "drew", seat: 0, count: 2, cards: ["pie", "toot"] }];
  assert.deepEqual(gus.described(scene({ events })), ["You drew Pie and Toot."]);
  assert.deepEqual(gus.described(scene({ events, shared: true })), []);
});
