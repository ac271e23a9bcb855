// The Gassy Gus rules page, with the numbers of the table it is opened at.

import { el, icon, linkStyles } from "../kit/dom.js";
import { rulebook } from "../parts/rulebook.js";
import { cardBack, foodCard, sodaCard } from "./card.js";
import { foodOf } from "./foods.js";
import { GusPuppet } from "./puppet/puppet.js";
import { BOX_FOODS, chapters, TITLE } from "./rules-words.js";

const BOX = { cards: 5, sodas: 2, foods: 46, belly: "normal" };
/** The least and the most that each kind of belly holds. @type {Record<string, number[]>} */
const LIMITS = { normal: [6, 18] };
const BURSTING_BELLY = 17;

/** @param {number} belly @param {number} lift */
function gus(belly, lift) {
  const puppet = new GusPuppet();
  puppet.belly = belly;
  // The head can be raised only once he is drawn, and he is drawn once he is on the page.
  const raise = new ResizeObserver(async () => {
    if (!puppet.ready) return;
    raise.disconnect();
    await puppet.ready;
    puppet.lift = lift;
  });
  raise.observe(puppet);
  return el("div", { class: "gus-figure", inert: true }, puppet);
}

/** @param {import("../table/types.js").Table | null} table */
export async function rulesPage(table) {
  await Promise.all(["/web/parts/rulebook.css", "/web/gus/rules.css"].map(linkStyles));
  const foods = table
    ? table.deck.cards.map(({ id }) => foodOf(table, id))
    : Object.entries(BOX_FOODS).map(([id, name], pumps) => ({ id, name, pumps, drawing: id }));
  const words = chapters({
    cards: table?.rules.hand_size ?? BOX.cards,
    sodas: table?.rules.sodas ?? BOX.sodas,
    foods: table?.deck.cards.reduce((sum, { copies }) => sum + copies, 0) ?? BOX.foods,
    limits: LIMITS[table?.rules.belly ?? BOX.belly],
  });
  /** @param {Node[]} parts */
  const row = (...parts) => el("div", { class: "gus-figures" }, ...parts);
  return rulebook(TITLE, [
    { ...words.aim, picture: gus(0, 0) },
    { ...words.serve, picture: row(...foods.map(foodCard)) },
    { ...words.pump, picture: row(icon("up"), gus(3, 1), icon("down")) },
    { ...words.blast, picture: row(gus(BURSTING_BELLY, 0), cardBack(), cardBack()) },
    { ...words.soda, picture: row(sodaCard()) },
    { ...words.win, picture: row(icon("trophy")) },
  ]);
}
