// Which lines the Gassy Gus rules page has, for a table's rules and deck.

import { phrase, say } from "../../platform/words.js";
import { house, printed, ruling } from "../../ui/rulebook.js";
import { limitsOf } from "./belly.js";
import { SODA_PUMPS } from "./card.js";

/** @typedef {import("./types.js").Rules} Rules */

/** @param {Rules} rules @param {Rules} box */
function dealt({ hand_size, sodas }, box) {
  const text = say(sodas ? "gus.rulebook.aim.hands" : "gus.rulebook.aim.hands-no-sodas", {
    count: hand_size,
    sodas: phrase("gus.rulebook.aim.hands-sodas", { count: sodas }),
  });
  return hand_size === box.hand_size && sodas === box.sodas ? printed(text) : house(text);
}

/** @param {Rules} rules */
function limit(rules) {
  const { belly } = rules;
  const [least, most] = limitsOf(rules);
  const text = say(`gus.rulebook.blast.limit.${belly}`, { least, most });
  return belly === "normal" ? ruling(text) : house(text);
}

/** @param {Rules} rules */
const rounds = ({ best_of }) => [
  house(say("gus.rulebook.win.best-of", { rounds: best_of, count: Math.ceil(best_of / 2) })),
  house(say("gus.rulebook.win.new-round")),
];

/**
 * @param {Rules} rules
 * @param {Rules} box the rulebook's
 * @param {{name: string, own: boolean, count: number}} deck `own` if it is a family's
 */
export const chapters = (rules, box, { name, own, count }) => ({
  aim: {
    heading: say("gus.rulebook.aim.heading"),
    lines: [
      printed(say("gus.rulebook.aim.first")),
      dealt(rules, box),
      printed(say("gus.rulebook.aim.start")),
      ruling(say("gus.rulebook.aim.age")),
    ],
  },
  serve: {
    heading: say("gus.rulebook.serve.heading"),
    lines: [
      printed(say("gus.rulebook.serve.turn")),
      ruling(say("gus.rulebook.serve.no-passing")),
      own
        ? house(say("gus.rulebook.serve.own-menu", { count, deck: name }))
        : ruling(say("gus.rulebook.serve.box-menu", { count })),
    ],
  },
  pump: {
    heading: say("gus.rulebook.pump.heading"),
    lines: [
      printed(say("gus.rulebook.pump.how")),
      printed(say("gus.rulebook.pump.half")),
      ruling(say("gus.rulebook.pump.keys")),
    ],
  },
  blast: {
    heading: say("gus.rulebook.blast.heading"),
    lines: [
      printed(say("gus.rulebook.blast.penalty")),
      ruling(say("gus.rulebook.blast.belly")),
      rules.hide_count && house(say("gus.house.hide-count.hint")),
      limit(rules),
      ruling(say("gus.rulebook.blast.ends-turn")),
      ruling(say("gus.rulebook.blast.reshuffle")),
    ],
  },
  soda: {
    heading: say("gus.rulebook.soda.heading"),
    lines: [
      printed(say("gus.rulebook.soda.add", { count: SODA_PUMPS })),
      printed(say("gus.rulebook.soda.one")),
      ruling(say("gus.rulebook.soda.when")),
      ruling(say("gus.rulebook.soda.race")),
    ],
  },
  win: {
    heading: say("gus.rulebook.win.heading"),
    lines: [
      rules.fair_start && house(say("gus.rulebook.win.head-start")),
      rules.fair_start
        ? house(say("gus.rulebook.win.fair-start"))
        : printed(say("gus.rulebook.win.how")),
      rules.sodas > 0 && printed(say("gus.rulebook.win.spare-sodas")),
      printed(say("gus.rulebook.win.last-card")),
      ruling(say("gus.rulebook.win.empty-pile")),
      ...(rules.best_of > 1 ? rounds(rules) : []),
    ],
  },
});
