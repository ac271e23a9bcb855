/** With no press to make a PDF, the browser prints a family's cards itself, at their real size. */

import { loadMaker } from "../../table/games.js";
import { el } from "../../ui/dom.js";
import { meetDeck } from "../../ui/own-card.js";

const ON_A_SHEET = 9;

/** @param {import("../../platform/my-decks.js").MyDeck} mine @param {HTMLElement} page */
export async function printCards({ game, deck }, page) {
  const maker = await loadMaker(game);
  await meetDeck(deck);
  const cards = deck.cards.flatMap((kind) =>
    Array.from({ length: maker.cardsOf(kind) }, (_, turn) =>
      el("div", null, maker.face(kind, turn)),
    ),
  );
  const sheets = el("div", { class: "card-sheets", "data-test": "card-sheets" });
  while (cards.length) sheets.append(el("section", null, ...cards.splice(0, ON_A_SHEET)));
  page.querySelector(".card-sheets")?.remove();
  page.append(sheets);
  await Promise.all([...sheets.querySelectorAll("img")].map((it) => it.decode().catch(() => {})));
  print();
}
