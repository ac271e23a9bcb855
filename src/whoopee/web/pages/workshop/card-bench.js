/** One card on the bench: its picture, its name, what it does and its noise. */

import { newId, storeDraft } from "../../platform/my-decks.js";
import { lendMedia, ownMedia } from "../../platform/own-media.js";
import { asRefusal } from "../../platform/refusal.js";
import { cardName } from "../../platform/shelf.js";
import { say } from "../../platform/words.js";
import { button, el, icon } from "../../ui/dom.js";
import { meetDeck } from "../../ui/own-card.js";
import { refusalLine } from "../../ui/trouble.js";
import { Easel } from "./easel.js";
import { noiseBooth } from "./noise-booth.js";

const NAME_LETTERS = 24;

/** @typedef {import("../../platform/protocol.js").CardKind} Kind */

/**
 * @param {{game: string, maker: import("../../table/contract.js").Maker}} box
 * @param {import("../../platform/my-decks.js").Draft} draft it is kept up to date, and stored at each change
 * @param {{keep: () => Promise<void>, leave: () => void}} ways
 * @param {AbortSignal} until
 */
export function cardBench({ game, maker }, draft, { keep, leave }, until) {
  const { kind: first, media } = draft;
  for (const [id, bytes] of media) lendMedia(id, bytes);
  const [pictureRefusal, noiseRefusal, refusal] = [refusalLine(), refusalLine(), refusalLine()];
  const preview = el("div", { class: "bench-card", "data-test": "preview" });

  function show() {
    meetDeck({ cards: [draft.kind] });
    preview.replaceChildren(maker.face(draft.kind, 0));
  }

  /** @param {Partial<Kind>} changes */
  function change(changes) {
    // A recording ends after the bench is left, and must not bring the card back.
    if (until.aborted) return;
    draft.kind = { ...draft.kind, ...changes };
    storeDraft(draft);
    show();
  }

  /** @param {"own_picture" | "own_noise"} key @param {ArrayBuffer | undefined} bytes */
  function attach(key, bytes) {
    if (until.aborted) return;
    const id = newId();
    media.delete(draft.kind[key] ?? "");
    if (bytes) {
      media.set(id, bytes);
      lendMedia(id, bytes);
    }
    change({ [key]: bytes && id });
  }

  let drawing = Promise.resolve();
  const easel = new Easel(() => {
    drawing = drawing.then(async () => attach("own_picture", await easel.picture()));
  }, pictureRefusal.tell);
  if (first.own_picture)
    ownMedia(first.own_picture)
      .then((png) => png && easel.open(png))
      .catch(() => {});

  const name = el("input", {
    maxlength: NAME_LETTERS,
    dir: "auto",
    autocomplete: "off",
    "data-test": "card-name",
  });
  name.value = cardName(game, first);
  name.oninput = () => change({ name: name.value.trim() || first.name });
  name.onfocus = () => name.select();

  const play = () => maker.play(draft.kind);
  /** @param {{wav?: ArrayBuffer, track?: number}} noise */
  function take({ wav, track }) {
    attach("own_noise", wav);
    change({ track });
    play();
  }
  async function done() {
    await drawing;
    await keep().catch((error) => refusal.tell(asRefusal(error)));
  }
  /** @param {string} picture @param {string} title @param {...import("../../ui/dom.js").Child} parts */
  const step = (picture, title, ...parts) =>
    el(
      "section",
      { class: "panel desk-panel" },
      el("h2", { tabindex: -1 }, icon(picture), title),
      ...parts,
    );
  show();
  return [
    step("pencil", say("workshop.draw-it"), easel.element, pictureRefusal.element),
    step(
      "microphone",
      say("workshop.its-noise"),
      ...noiseBooth(first.track, { take, play, tell: noiseRefusal.tell }, until),
      noiseRefusal.element,
    ),
    step(
      "cards",
      say("workshop.name-it"),
      el(
        "div",
        { class: "bench" },
        preview,
        el(
          "div",
          null,
          el("label", null, say("workshop.card-name"), name),
          maker.controls(first, change),
        ),
      ),
      refusal.element,
      el(
        "div",
        { class: "row" },
        button({
          label: say("workshop.keep"),
          icon: "tick",
          className: "go",
          test: "keep-card",
          onPress: done,
        }),
        button({
          label: say("workshop.never-mind"),
          icon: "close",
          className: "plain",
          test: "cancel",
          onPress: leave,
        }),
      ),
    ),
  ];
}
