// Gassy Gus's house rules (docs/house-rules.md) in a parent's words.

import { say } from "../../platform/words.js";
import { LIMITS } from "./belly.js";

/** @param {number[]} limits */
const blastsAt = ([least, most]) => say("gus.house.belly.blasts-at", { least, count: most });

/** @param {import("../../platform/protocol.js").Table["deck"]} deck */
export const countCards = ({ cards }) => cards.reduce((sum, { copies }) => sum + copies, 0);

/** @returns {import("../../table/contract.js").RuleWords[]} */
const rules = () => [
  {
    key: "belly",
    title: say("gus.house.belly.title"),
    picture: "pump",
    says: (belly) => say(`gus.house.belly.${belly}.says`),
    choices: {
      touchy: {
        label: say("gus.house.belly.touchy.label"),
        picture: "house-feather",
        hint: blastsAt(LIMITS.touchy),
      },
      normal: {
        label: say("gus.house.belly.normal.label"),
        picture: "pump",
        hint: blastsAt(LIMITS.normal),
      },
      iron: {
        label: say("gus.house.belly.iron.label"),
        picture: "house-anvil",
        hint: blastsAt(LIMITS.iron),
      },
      own: {
        label: say("gus.house.belly.own.label"),
        picture: "shelf-gus",
        hint: say("gus.house.belly.own.hint"),
      },
    },
  },
  ...["lowest", "highest"].map((end) => ({
    key: `own_${end}`,
    title: say(`gus.house.own.${end}.title`),
    picture: end === "lowest" ? "house-feather" : "house-anvil",
    says: (/** @type {unknown} */ pumps) =>
      say(`gus.house.own.${end}.says`, { pumps: Number(pumps) }),
    moot: (/** @type {import("../../table/contract.js").RuleValues} */ all) => all.belly !== "own",
  })),
  {
    key: "hide_count",
    title: say("gus.house.hide-count.title"),
    hint: say("gus.house.hide-count.hint"),
    picture: "eye",
  },
  {
    key: "fair_start",
    title: say("gus.house.fair-start.title"),
    hint: say("gus.house.fair-start.hint"),
    picture: "scales",
  },
  {
    key: "best_of",
    title: say("gus.house.best-of.title"),
    picture: "trophy",
    says: (rounds) => say("gus.house.best-of.says", { count: Number(rounds) }),
    choices: {
      1: {
        label: say("gus.house.best-of.1.label"),
        picture: "moon",
        hint: say("gus.house.best-of.1.hint"),
      },
      3: {
        label: say("gus.house.best-of.3.label"),
        picture: "crown",
        hint: say("gus.house.best-of.3.hint"),
      },
      5: {
        label: say("gus.house.best-of.5.label"),
        picture: "trophy",
        hint: say("gus.house.best-of.5.hint"),
      },
    },
  },
  {
    key: "hand_size",
    title: say("gus.house.hand-size.title"),
    picture: "cards",
    says: (foods) => say("gus.house.hand-size.says", { count: Number(foods) }),
  },
  {
    key: "sodas",
    title: say("gus.house.sodas.title"),
    picture: "house-soda",
    says: (sodas) =>
      sodas ? say("gus.house.sodas.says", { count: Number(sodas) }) : say("gus.house.sodas.none"),
  },
];

/** With small hands, going first counts for most. @param {{preset: string | null}} table */
const suggests = ({ preset }) =>
  preset === "little-ones" || preset === "quick" ? "fair_start" : null;

export const house = { rules, countCards, suggests };
