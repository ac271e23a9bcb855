/** One game of this device's, as a button: what it is, when it was, who played and the score. */

import { othersCanJoin } from "../../platform/edition.js";
import { say, sayDate } from "../../platform/words.js";
import { gameLogo, gameTitle } from "../../table/games.js";
import { el, face, icon } from "../../ui/dom.js";

/**
 * @param {import("../../platform/api.js").Listed} listed
 * @param {{label: string, picture: string, test: string, onPress: () => void}} options
 */
export function gameCard({ code, game, names, faces, updated, score }, options) {
  const date = updated === null ? null : new Date(updated * 1000);
  const players = names.map((name, seat) =>
    el(
      "span",
      { class: "card-player" },
      face(faces[seat]),
      el("bdi", null, name),
      score && el("b", { "data-test": "score" }, String(score.numbers[seat])),
    ),
  );
  const card = el(
    "button",
    { type: "button", class: "btn plain game-card", "data-test": options.test, "data-code": code },
    gameLogo(game),
    el("span", { class: "card-label" }, options.label),
    el("span", { class: "visually-hidden" }, gameTitle(game)),
    el(
      "small",
      { class: "card-facts" },
      othersCanJoin && el("b", { translate: "no" }, code),
      date && el("time", { datetime: date.toISOString() }, sayDate(date)),
    ),
    icon(options.picture),
    el(
      "small",
      { class: "card-players" },
      score && el("span", null, say("my-games.score", { title: score.title })),
      ...players,
    ),
  );
  card.addEventListener("click", options.onPress);
  return card;
}
