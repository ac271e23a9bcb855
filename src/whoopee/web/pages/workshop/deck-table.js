/** A deck laid out: each kind of card with its count, and what can be done with the whole deck. */

import { cardName, deckName } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { button, el } from "../../ui/dom.js";
import { meetDeck } from "../../ui/own-card.js";
import { stepper } from "../../ui/stepper.js";

const MOST_COPIES = 50;
const NAME_LETTERS = 60;

/** @typedef {import("../../platform/protocol.js").Deck} Deck */
/** @typedef {import("../../platform/protocol.js").CardKind} Kind */

/**
 * @param {{game: string, maker: import("../../table/contract.js").Maker}} box
 * @param {Deck} deck
 * @param {object} ways
 * @param {(edit: (deck: Deck) => Deck) => void} ways.change
 * @param {(kind: Kind) => void} ways.edit
 * @param {(kind: Kind) => void} ways.remove
 */
export function deckTable({ game, maker }, deck, { change, edit, remove }) {
  meetDeck(deck);
  const name = el("input", {
    maxlength: NAME_LETTERS,
    dir: "auto",
    autocomplete: "off",
    "data-test": "deck-name",
  });
  name.value = deckName(game, deck);
  name.onchange = () => name.value.trim() && change((it) => ({ ...it, name: name.value.trim() }));
  const tiles = deck.cards.map((kind, turn) => {
    const label = cardName(game, kind);
    const card = el(
      "button",
      { type: "button", value: kind.id, "data-test": "edit-card" },
      maker.face(kind, turn),
    );
    card.onclick = () => edit(kind);
    const each = maker.cardsOf({ ...kind, copies: 1 });
    const range = {
      label,
      test: "copies",
      value: maker.cardsOf(kind),
      least: each,
      most: each * MOST_COPIES,
      step: each,
    };
    const count = stepper(range, (cards) =>
      change((it) => ({
        ...it,
        cards: it.cards.map((other) =>
          other.id === kind.id ? { ...other, copies: cards / each } : other,
        ),
      })),
    );
    const bin = button({
      label: say("workshop.remove", { name: label }),
      icon: "bin",
      hideLabel: true,
      className: "round plain",
      test: "remove-card",
      onPress: () => remove(kind),
    });
    return el("li", null, card, deck.cards.length > 1 && bin, count);
  });
  // The newest come first.
  return [
    el("label", null, say("workshop.deck-name"), name),
    el("ul", { class: "deck-cards" }, ...tiles.reverse()),
  ];
}
