/** The workshop, where a family makes its own cards and keeps its decks. See docs/workshop.md. */

import {
  adoptDeck,
  deleteDeck,
  keepDeck,
  mediaOf,
  myDecks,
  newId,
  storeDraft,
  storedDraft,
  usualDeck,
} from "../../platform/my-decks.js";
import { asRefusal, Refused } from "../../platform/refusal.js";
import { fileOf } from "../../platform/shared-deck.js";
import { cardName, shelf } from "../../platform/shelf.js";
import { hush, playEffect } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { gameLogo, loadMaker } from "../../table/games.js";
import { loadBox } from "../../table/house/house.js";
import { askToDelete } from "../../ui/ask-first.js";
import { DECK_FILES, DeckWarnings, examineDeck } from "../../ui/deck-file.js";
import { DeckShelf } from "../../ui/deck-shelf.js";
import { button, el, linkStyles } from "../../ui/dom.js";
import { download, fileName } from "../../ui/download.js";
import { fileButton } from "../../ui/file-button.js";
import { homeButton } from "../../ui/home.js";
import { Picker } from "../../ui/picker.js";
import { refusalLine } from "../../ui/trouble.js";
import { cardBench } from "./card-bench.js";
import { deckTable } from "./deck-table.js";

linkStyles("ui/desk.css", "pages/workshop/workshop.css");

/** As in engine/decks.py; a test holds them together. */
const LIMITS = { kinds: 60, cards: 400, media: 40 };

/** @typedef {import("../../platform/protocol.js").Deck} Deck */
/** @typedef {import("../../platform/protocol.js").CardKind} Kind */
/** @typedef {{game: string, deck: Deck, maker: import("../../table/contract.js").Maker}} Box */
/** @typedef {import("../../platform/my-decks.js").Draft} Draft */

/** The game that was last open. */
let chosen = "";

/** @param {import("../../ui/page.js").Go} go */
export async function load(go) {
  const games = shelf().filter((box) => box.deck_files);
  const boxes = await Promise.all(
    games.map(async ({ id }) => ({
      game: id,
      deck: (await loadBox(id)).deck,
      maker: await loadMaker(id),
    })),
  );
  const draft = await storedDraft();
  return () => new Workshop(boxes, draft, go);
}

class Workshop {
  #stage = el("div", { class: "workshop-stage" });
  #refusal = refusalLine();
  #warnings = new DeckWarnings();
  #bench = new AbortController();
  /** Changes are stored one after another, each made on what the last left. */
  #saving = Promise.resolve();
  #draft;
  #go;
  #boxes;
  #box;

  /** @param {Box[]} boxes @param {Draft | null} draft @param {import("../../ui/page.js").Go} go */
  constructor(boxes, draft, go) {
    chosen = draft?.game ?? chosen;
    this.#draft = draft;
    this.#boxes = boxes;
    this.#box = boxes.find(({ game }) => game === chosen) ?? boxes[boxes.length - 1];
    this.#go = go;
    const attributes = { class: "sunburst desk workshop", "data-test": "workshop" };
    this.element = el("main", attributes);
    hush(false);
    this.reword();
  }

  reword() {
    const title = el("h1", null, say("workshop.title"));
    this.element.replaceChildren(homeButton(this.#go), title, this.#stage);
    if (this.#draft) this.#showBench(this.#draft.kind, this.#draft.media);
    else this.#showDeck();
    return true;
  }

  close() {
    this.#bench.abort();
  }

  /** @param {string} [focus] the selector of the control that then takes the focus */
  async #showDeck(focus) {
    this.#bench.abort();
    this.#draft = null;
    const box = this.#box;
    const mine = await usualDeck(box.game);
    const games = new Picker(say("front.pick"), "workshop-game", (game) => {
      chosen = game;
      this.#box = this.#boxes.find((it) => it.game === game) ?? box;
      this.#warnings.show([]);
      this.#showDeck(`[value="${game}"]`);
    });
    games.show(
      this.#boxes.map(({ game }) => ({
        value: game,
        label: say(`${game}.title`),
        content: [gameLogo(game)],
      })),
      box.game,
    );
    const decks = new DeckShelf(box.game, (it) =>
      this.#showDeck(`.my-deck-picker [value="${it?.id ?? ""}"]`),
    );
    await decks.show();
    const make = button({
      label: say("workshop.make"),
      icon: "workshop",
      className: "go make",
      test: "make-card",
      onPress: () =>
        this.#showBench(box.maker.blank(`own-${newId().slice(0, 8)}`, say("workshop.my-card"))),
    });
    const cards = deckTable(box, mine?.deck ?? box.deck, {
      change: (edit) => this.#try(this.#change(edit), !mine),
      edit: (kind) => this.#showBench(kind),
      remove: (kind) =>
        askToDelete(say("workshop.really-remove", { name: cardName(box.game, kind) }), () =>
          this.#try(
            this.#change((it) => ({ ...it, cards: it.cards.filter(({ id }) => id !== kind.id) })),
            true,
          ),
        ),
    });
    this.#stage.replaceChildren(
      games.element,
      el(
        "section",
        { class: "panel desk-panel" },
        make,
        decks.element,
        el("p", { class: "desk-note" }, say(mine ? "workshop.in-use" : "workshop.start-here")),
        this.#refusal.element,
        this.#warnings.element,
        ...cards,
      ),
      el(
        "section",
        { class: "panel desk-panel" },
        el("div", { class: "row" }, ...this.#deckButtons(mine)),
        el("p", { class: "desk-note" }, say("workshop.private")),
      ),
    );
    if (focus) /** @type {HTMLElement | null} */ (this.#stage.querySelector(focus))?.focus();
  }

  /** @param {import("../../platform/my-decks.js").MyDeck | undefined} mine */
  #deckButtons(mine) {
    const { game } = this.#box;
    const look = { className: "small plain" };
    const open = fileButton(
      { ...look, label: say("workshop.open"), icon: "up", test: "load-deck" },
      DECK_FILES,
      (file) =>
        this.#try(
          examineDeck(game, file).then(({ deck, warnings }) => {
            this.#warnings.tell(warnings);
            return adoptDeck(game, deck);
          }),
          true,
        ),
    );
    if (!mine) return open;
    async function share() {
      const latest = (await usualDeck(game)) ?? Object(mine);
      download(await fileOf(latest), fileName(latest.deck.name, "whoopee-deck.json"));
    }
    const remove = () =>
      askToDelete(say("workshop.really-delete", { name: mine.deck.name }), () =>
        this.#try(deleteDeck(mine), true),
      );
    return [
      button({
        ...look,
        label: say("workshop.share"),
        icon: "down",
        test: "share-deck",
        onPress: share,
      }),
      ...open,
      button({
        ...look,
        label: say("workshop.delete"),
        icon: "bin",
        test: "delete-deck",
        onPress: remove,
      }),
    ];
  }

  /** @param {Kind} kind @param {import("../../platform/my-decks.js").Media} [unsaved] */
  #showBench(kind, unsaved = new Map()) {
    const draft = { game: this.#box.game, kind, media: unsaved };
    this.#draft = draft;
    this.#bench.abort();
    this.#bench = new AbortController();
    const leave = () => {
      storeDraft(null);
      this.#showDeck(".make");
    };
    const keep = async () => {
      const { kind: made, media } = draft;
      await this.#change(({ name, cards }) => {
        const isNew = !cards.some(({ id }) => id === made.id);
        return {
          name,
          cards: isNew ? [...cards, made] : cards.map((it) => (it.id === made.id ? made : it)),
        };
      }, media);
      playEffect("win");
      leave();
    };
    this.#stage.replaceChildren(
      ...cardBench(this.#box, draft, { keep, leave }, this.#bench.signal),
    );
    this.#stage.querySelector("h2")?.focus();
    scrollTo(0, 0);
  }

  /** @param {Promise<unknown>} work @param {boolean} redraws */
  async #try(work, redraws) {
    const refusal = await work.then(() => null, asRefusal);
    if (refusal || redraws) await this.#showDeck(".make");
    this.#refusal.tell(refusal);
  }

  /** The first change to the box's deck starts a new one. @param {(deck: Deck) => Deck} edit @param {import("../../platform/my-decks.js").Media} [media] */
  #change(edit, media) {
    const { game, deck: boxDeck, maker } = this.#box;
    const changing = this.#saving.then(async () => {
      const mine = await usualDeck(game);
      const name = say("workshop.our-deck", { number: (await myDecks(game)).length + 1 });
      /** @type {Deck} */
      const deck = JSON.parse(JSON.stringify(edit(mine?.deck ?? { ...boxDeck, name })));
      checkSize(deck, maker);
      await keepDeck({ id: mine?.id ?? newId(), game, deck }, media);
    });
    this.#saving = changing.catch(() => {});
    return changing;
  }
}

/** @param {Deck} deck @param {Box["maker"]} maker */
function checkSize(deck, maker) {
  const [kinds, cards] = [
    deck.cards.length,
    deck.cards.reduce((sum, it) => sum + maker.cardsOf(it), 0),
  ];
  const why =
    (kinds > LIMITS.kinds && phrase("deck-faults.kinds", { count: LIMITS.kinds, listed: kinds })) ||
    (cards > LIMITS.cards &&
      phrase("deck-faults.too-many-cards", { count: cards, most: LIMITS.cards })) ||
    (mediaOf(deck).length > LIMITS.media && phrase("own-media.too-many", { count: LIMITS.media }));
  if (why) throw new Refused("bad-deck", why);
}
