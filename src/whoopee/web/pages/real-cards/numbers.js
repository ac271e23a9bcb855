/** What the server's decks and rulebook say, for the two pages that play by them on their own. */

import { usualDeck } from "../../platform/my-decks.js";
import { requestJson } from "../../platform/request.js";
import { meetDeck } from "../../ui/own-card.js";

/** @typedef {{from: number, to: number}} Range */
/** @typedef {import("../../games/fart/card.js").Kind & {in_box: number, wild: boolean}} FartKind */
/** @typedef {{players: Range, target: number, colours: string[], cards: FartKind[]}} FartNumbers */
/**
 * @typedef {{limit: Range, soda_pumps: number, blast_cards: number,
 *   cards: import("../../games/gus/card.js").Food[]}} GusNumbers
 */

/** @typedef {{fart: FartNumbers, gus: GusNumbers, name_letters: number}} Numbers */

/** With this device's own decks in place of the boxes'. */
export async function loadNumbers() {
  const numbers = /** @type {Numbers} */ (await requestJson("api/real-cards"));
  const { fart, gus } = numbers;
  const [farts, foods] = [await usualDeck("fart"), await usualDeck("gus")];
  const wildPowers = fart.cards.filter(({ wild }) => wild).map(({ power }) => power);
  fart.cards =
    farts?.deck.cards.map((card) => {
      const kind = /** @type {FartKind & {copies: number}} */ (card);
      const wild = wildPowers.includes(kind.power);
      return { ...kind, wild, in_box: kind.copies * (wild ? 1 : fart.colours.length) };
    }) ?? fart.cards;
  gus.cards = Object(foods?.deck.cards ?? gus.cards);
  meetDeck(fart);
  meetDeck(gus);
  return numbers;
}
