/** On the winner panel: the stickers that are new to this device's players, and the game's awards. */

import { collect } from "../platform/sticker-book.js";
import { say } from "../platform/words.js";
import { announce } from "../ui/announce.js";
import { el, face, linkStyles } from "../ui/dom.js";
import { sticker } from "../ui/sticker.js";
import { gameAt } from "./games.js";
import { rosetteParts } from "./replay/awards.js";

linkStyles("table/replay/awards.css");

/** It fails if the link is down, and the sticker book then catches up later. @param {import("../platform/protocol.js").Table} table */
export async function keepsakes(table) {
  const game = gameAt(table);
  if (!game.stickers && !game.awardLooks) return { stickers: [], awards: [] };
  const { awards, players } = await collect({ code: table.code, number: table.game_number });
  const looks = game.stickers?.() ?? {};
  const earners = players.filter(({ fresh }) => fresh.length);
  const stickers = earners.map(({ name, face: picture, fresh }) => {
    const heading = say("stickers.new", { name, count: fresh.length });
    announce(heading);
    return el(
      "section",
      { "data-test": "new-stickers" },
      el("h2", null, face(picture), heading),
      el(
        "div",
        { class: "stickers" },
        ...fresh.map((id) => sticker(looks[id.split("/")[1]], id, true)),
      ),
    );
  });
  const awardLooks = game.awardLooks?.() ?? {};
  const rosettes = awards.map((award) =>
    el(
      "p",
      { class: "replay-award", "data-test": "winner-award" },
      ...rosetteParts(
        awardLooks[award.name],
        award.size,
        (table.result ?? table.seats)[award.seat],
      ),
    ),
  );
  const awarded = el("section", null, el("h2", null, say("replay.awards")), ...rosettes);
  return { stickers, awards: rosettes.length ? [awarded] : [] };
}
