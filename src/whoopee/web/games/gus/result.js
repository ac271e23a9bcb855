// What the winner panel adds for Gassy Gus.

import { phrase, say, sayPhrase } from "../../platform/words.js";
import { el, face, icon } from "../../ui/dom.js";
import { puff } from "./stage.js";

/** Each player's blasts, and any rounds won. @param {import("./types.js").Scene} scene */
export function result({ table, view }) {
  const tallies = table.seats.map((seat, at) => {
    const wins = table.rules.best_of === 1 ? 0 : view.wins[at];
    const blasts = phrase("gus.result.blasts", { name: seat.name, count: view.blasts[at] });
    const label = wins
      ? say("gus.result.blasts-and-wins", { blasts, count: wins })
      : sayPhrase(blasts);
    const crowns = Array.from({ length: wins }, () => icon("crown"));
    return el(
      "span",
      { role: "img", "aria-label": label },
      face(seat.face),
      el("span", { class: "gus-tally" }, puff(), el("b", {}, String(view.blasts[at]))),
      wins > 0 && el("span", { class: "gus-shelf" }, ...crowns),
    );
  });
  const attributes = { class: "gus-result", "data-test": "blasts" };
  const out = view.pumps_made.filter((_, seat) => view.hand_counts[seat] === 0);
  const tieBreak = out.length > 1 && say("gus.result.tie-break", { count: Math.max(...out) });
  const title = el("p", {}, say("gus.result.title"));
  return el(
    "div",
    attributes,
    tieBreak && el("p", { "data-test": "tie-break" }, tieBreak),
    title,
    ...tallies,
  );
}
