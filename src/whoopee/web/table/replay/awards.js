/** The awards, each a button that goes to the moment that earned it. */

import { say } from "../../platform/words.js";
import { drawing, el, face } from "../../ui/dom.js";

/** More than this are set smaller on a big screen. */
const FEW = 6;

/** @param {import("./types.js").AwardLooks[string]} look @param {number} size @param {{name: string, face: string}} player */
export const rosetteParts = ({ title, why, picture }, size, player) => [
  el("span", { class: "replay-medal" }, drawing(picture)),
  el("span", null, el("b", null, title), el("small", null, why(size))),
  el("span", null, face(player.face), el("bdi", null, player.name)),
];

/**
 * @param {import("./types.js").Story} story
 * @param {import("./types.js").AwardLooks} looks
 * @param {(moment: number) => void} seek
 */
export function awardList({ awards, players }, looks, seek) {
  const rosettes = awards
    .filter(({ name }) => name in looks)
    .map(({ name, seat, size, moment }) => {
      const rosette = el(
        "button",
        { type: "button", class: "replay-award", "data-test": "award", "data-colour": seat },
        ...rosetteParts(looks[name], size, players[seat]),
      );
      rosette.addEventListener("click", () => seek(moment));
      return rosette;
    });
  return el(
    "section",
    {
      class: `replay-awards ${rosettes.length > FEW ? "many" : ""}`,
      "aria-label": say("replay.awards"),
    },
    ...(rosettes.length ? rosettes : [el("p", { class: "panel" }, say("replay.no-awards"))]),
  );
}
