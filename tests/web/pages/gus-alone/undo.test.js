import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  addSoda,
  emptyGus,
  feed,
  newGame,
  pump,
  takeBack,
  toyFormat,
  UNDO_STEPS,
} from "../../../../src/whoopee/web/pages/gus-alone/toy.js";
import { Saved } from "../../../../src/whoopee/web/platform/saved.js";
import { fromPython } from "../../python.js";

const { numbers } = fromPython("played", "gus");
const format = toyFormat(numbers);
const MOVES = { pump, soda: addSoda, undo: takeBack, new: newGame };

/** The toy after some moves and foods, with a space between them. */
function after(moves, start = { ...emptyGus(numbers, "plain"), limit: 6 }) {
  const food = (name) => numbers.cards.find(({ id }) => id === name);
  const make = (toy, move) => (MOVES[move] ? MOVES[move](toy, numbers) : feed(toy, food(move)));
  return moves.split(" ").reduce(make, start);
}

const sample = (version) =>
  readFileSync(
    new URL(`../../../browser/saved/gus-alone-${version}.json`, import.meta.url),
    "utf8",
  );

function opened(text) {
  const items = new Map([[format.key, text]]);
  const value = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return new Saved(format);
}

test("Undo of a wrong food leaves the turn before open to its one soda", () => {
  assert.equal(after("popcorn pump pump chili undo soda").owed, 3);
  assert.equal(after("popcorn pump pump soda pump pump pump chili undo soda"), "one-soda");
  assert.equal(after("popcorn pump pump soda pump pump pump chili pump beans undo").blasted, 6);
});

test("Undo takes back just the last food, soda or new game, wherever it came", () => {
  let undone = 0;
  const explore = (toy, depth) => {
    assert.ok(format.isValid(toy));
    for (const move of depth ? ["water", "popcorn", "chili", "soda", "new", "pump"] : []) {
      const next = after(move, toy);
      if (typeof next === "string" || next === toy) continue;
      if (move !== "pump") {
        assert.deepEqual(after("undo", next), toy);
        undone++;
      }
      explore(next, depth - 1);
    }
  };
  explore({ ...emptyGus(numbers, "plain"), belly: 3, limit: 6 }, 5);
  assert.ok(undone > 1000);
});

test("a food that is tapped twice is one thing to take back", () => {
  assert.equal(after("water chili chili undo").food, "water");
});

test("Undo never takes back a pump, or anything that has been pumped", () => {
  for (const moves of ["water popcorn pump", "water soda pump", "popcorn pump pump chili undo"]) {
    assert.equal(after(`${moves} undo`), null);
  }
  assert.deepEqual(after("popcorn soda pump undo"), after("popcorn pump"));
});

test("only so many steps are kept", () => {
  assert.equal(after(`${"water ".repeat(UNDO_STEPS)}chili`).before.length, UNDO_STEPS);
});

test("a toy of version 1 opens whole, and is stored as version 2 at its next change", () => {
  const saved = opened(sample(1));
  assert.deepEqual(saved.state, { ...JSON.parse(sample(1)).state, before: [] });
  assert.equal(localStorage.getItem(format.key), sample(1));
  saved.keep(after("pump", saved.state));
  assert.deepEqual(JSON.parse(localStorage.getItem(format.key)), {
    version: 2,
    state: saved.state,
  });
});

test("a food that version 1 had not pumped can still be taken back", () => {
  const state = { ...JSON.parse(sample(1)).state, owed: 5, pumped: 0 };
  const toy = after("undo undo", opened(JSON.stringify({ version: 1, state })).state);
  assert.deepEqual([toy.food, toy.belly, toy.limit, toy.balloon], [null, 9, 11, "pink"]);
});

test("a toy of version 2 opens with its turn before", () => {
  const { state } = opened(sample(2));
  assert.deepEqual(state, JSON.parse(sample(2)).state);
  assert.equal(after("undo", state).food, "popcorn");
});

test("a damaged or newer toy is not taken for an old one", () => {
  for (const [text, trouble] of [
    [sample(1).replace('"owed": 4', '"owed": -1'), "damaged"],
    [sample(1).replace('"version": 1', '"version": "1"'), "damaged"],
    [sample(1).replace('"version": 1', '"version": 0'), "damaged"],
    ['{"version": 1, "state": null}', "damaged"],
    [sample(2).replace('"popcorn"', "7"), "damaged"],
    [sample(2).replace('"version": 2', '"version": 3'), "newer"],
  ]) {
    assert.equal(opened(text).trouble, trouble);
  }
});

test("a game is whole though its food has since left the deck", () => {
  const toy = after("popcorn pump");
  assert.ok(toyFormat({ ...numbers, cards: [] }).isValid(toy));
  assert.ok(!format.isValid({ ...toy, food: null }));
});
