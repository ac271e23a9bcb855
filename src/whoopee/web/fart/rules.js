// The Fart! rules page, with a table's own cards and numbers.

import { icon } from "../kit/dom.js";
import { rulebook } from "../parts/rulebook.js";
import { cardBack, cardFace } from "./card.js";
import { chapters, POWERS, specialHeading, TITLE } from "./rules-words.js";

/** @typedef {import("./card.js").Kind} Kind */

const WILD_POWERS = ["thunder-pants", "gas-mask"];
const COLOURS = ["red", "yellow", "green", "blue"];

/** @param {string} id @param {string} name @param {number} points @returns {Kind} */
const boxed = (id, name, points) => ({
  id,
  name,
  points,
  power: id in POWERS ? id : null,
  drawing: id,
});

/** What the page shows away from any table. A test holds it to the box's deck and rules. */
const BOX = {
  rules: { hand_size: 5, target: 200 },
  deck: {
    cards: [
      boxed("teeny-weeny", "Teeny Weeny", 5),
      boxed("wet-rasper", "Wet Rasper", 5),
      boxed("pass-the-wind", "Pass the Wind", 10),
      boxed("silent-but-deadly", "Silent but Deadly", 10),
      boxed("barn-burner", "Barn Burner", 10),
      boxed("butt-trumpet", "Butt Trumpet", 20),
      boxed("thunder-pants", "Thunder Pants", 30),
      boxed("gas-mask", "Gas Mask", 40),
    ],
  },
};

/** @param {...Node} parts */
function group(...parts) {
  const fragment = new DocumentFragment();
  fragment.append(...parts);
  return fragment;
}

/** @param {import("../table/types.js").Table | null} table */
export function rulesPage(table) {
  const { rules, deck } = table?.game === "fart" ? table : BOX;
  const kinds = deck.cards.map((kind) => ({ points: 0, power: null, ...kind }));
  const plain = kinds.filter((kind) => !kind.power);
  const [one = kinds[0], another = one] = plain;
  const text = chapters({
    handSize: rules.hand_size,
    target: rules.target ?? BOX.rules.target,
    plainPoints: [...new Set(plain.map((kind) => kind.points))],
  });
  const specials = kinds
    .filter((kind) => kind.power)
    .map((kind, at) => ({
      heading: specialHeading(kind.name, kind.points),
      picture: cardFace(
        kind,
        WILD_POWERS.includes(kind.power ?? "") ? null : COLOURS[at % COLOURS.length],
      ),
      lines: POWERS[kind.power ?? ""] ?? [],
    }));
  const run = [cardFace(one, "red"), cardFace(another, "red"), cardFace(another, "blue")];
  return rulebook(TITLE, [
    { ...text.aim, picture: group(cardBack(), cardFace(one, "green")) },
    { ...text.match, picture: group(...run) },
    { ...text.draw, picture: group(cardBack(), icon("draw")) },
    { ...text.noise, picture: group(cardFace(another, "yellow"), icon("raspberry")) },
    { ...text.call, picture: group(icon("shout"), icon("gotcha")) },
    ...specials,
    { ...text.score, picture: icon("trophy") },
  ]);
}
