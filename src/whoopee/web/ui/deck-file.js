/** A family's deck file, for the lobby and the print page: reading it, and showing what is in doubt. */

import { adoptDeck } from "../platform/my-decks.js";
import { Refused } from "../platform/refusal.js";
import { requestJson } from "../platform/request.js";
import { isSharedDeck, openSharedDeck } from "../platform/shared-deck.js";
import { phrase, say, sayPhrase } from "../platform/words.js";
import { readAloud } from "./announce.js";
import { el, icon, linkStyles } from "./dom.js";

linkStyles("ui/deck-file.css");

/** @typedef {import("../platform/protocol.js").Deck} Deck */
/** @typedef {import("../platform/protocol.js").Phrase} Phrase */

/** What a file picker offers. Some phones go by the media type alone. */
export const DECK_FILES = [
  ".csv,.tsv,.toml,.txt,.xlsx,.ods,.json,application/json,text/*",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  "application/vnd.oasis.opendocument.spreadsheet",
].join();

/** The deck is tried in whole games, and others may be ahead of us. */
const TIMEOUT_MS = 60_000;

/** The deck that a file holds, and its warnings. @param {string} game @param {File} file */
export async function examineDeck(game, file) {
  if (await isSharedDeck(file).catch(() => false)) {
    const shared = await openSharedDeck(file);
    if (shared.game !== game) {
      const other = phrase(`${shared.game}.title`);
      throw new Refused("bad-deck", phrase("own-media.other-game", { game: other }));
    }
    await adoptDeck(game, shared.deck, shared.media);
    return { deck: shared.deck, warnings: [] };
  }
  const path = `api/games/${game}/deck?name=${encodeURIComponent(file.name)}&warnings=1`;
  const { deck, warnings } = /** @type {{deck: Deck, warnings: {phrase: Phrase}[]}} */ (
    await requestJson(path, { body: file, timeoutMs: TIMEOUT_MS })
  );
  return { deck, warnings: warnings.map((warning) => warning.phrase) };
}

export class DeckWarnings {
  element = el("div", { class: "deck-warnings", role: "status", "data-test": "deck-warnings" });

  /** @param {Phrase[]} warnings */
  show(warnings) {
    if (!warnings.length) return this.element.replaceChildren();
    this.element.replaceChildren(
      el("p", null, icon("eye"), say("deck-warnings.title")),
      el("ul", null, ...warnings.map((warning) => el("li", null, sayPhrase(warning)))),
    );
  }

  /** Shows them, and draws the eye and ear to them. @param {Phrase[]} warnings */
  tell(warnings) {
    this.show(warnings);
    if (!warnings.length) return;
    this.element.scrollIntoView({ block: "nearest" });
    readAloud(say("deck-warnings.title"), { interrupt: true });
  }
}
