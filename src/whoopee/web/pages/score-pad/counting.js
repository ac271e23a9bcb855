/** Counting a round: each player's leftover cards are tapped in, or their points typed. */

import { cardFace } from "../../games/fart/card.js";
import { cardName } from "../../platform/shelf.js";
import { playCard, playEffect } from "../../platform/sound.js";
import { say } from "../../platform/words.js";
import { announce } from "../../ui/announce.js";
import { button, el, face } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { fly, pop, shake } from "../../ui/motion.js";
import { emptySeats, MOST_POINTS, readPoints, withCard, withoutCard, written } from "./scores.js";

/** @typedef {import("./scores.js").Count} Count */
/** @typedef {import("./scores.js").Hand} Hand */
/** @typedef {import("../real-cards/numbers.js").FartKind} Kind */

/** @param {Kind} kind */
const worth = ({ points }) =>
  el("span", { class: "fart-worth", "aria-hidden": "true" }, `${points}`);

/** @param {import("./types.js").Desk} desk @returns {import("./types.js").Screen} */
export function countingScreen({ pad, keep, refuse, numbers }) {
  const count = () => /** @type {Count} */ (pad().count);
  const hand = () => count().hands[count().seat];
  const nameOf = (/** @type {number} */ seat) => pad().game.players[seat].name;
  /** @param {number} seat @param {Hand} held */
  const handOf = (seat, held) => say("score-pad.hand", { name: nameOf(seat), count: held.points });
  const isLast = () => count().seat === count().hands.length - 1;
  const { cards: kinds, colours } = numbers;

  /** Colour does not count, so each kind is shown in just one. @param {Kind} kind */
  function picture(kind, label = cardName("fart", kind)) {
    const card = cardFace(kind, kind.wild ? null : colours[kinds.indexOf(kind) % colours.length]);
    card.setAttribute("aria-label", label);
    return card;
  }

  /** @param {Hand} changed */
  function setHand(changed) {
    const hands = count().hands.map((old, seat) => (seat === count().seat ? changed : old));
    return keep({ ...pad(), count: { ...count(), hands } });
  }

  /** Points that cannot be read are never passed over. */
  function typedWell() {
    if (readPoints(points.value) !== null) return true;
    refuse("not-points", { most: MOST_POINTS });
    points.focus();
    return false;
  }

  /** @param {number} seat */
  function turnTo(seat) {
    if (!typedWell() || !keep({ ...pad(), count: { ...count(), seat } })) return;
    announce(advice());
    if (document.activeElement === points) points.select();
  }

  function advice() {
    const name = nameOf(count().seat);
    return hand().points && !hand().cards.length
      ? say("score-pad.count-again", { name })
      : say("score-pad.tap-cards", { name });
  }

  /** @param {Kind} kind @param {HTMLElement} key */
  function tap(kind, key) {
    const out = count().hands.flatMap(({ cards }) => cards.filter((id) => id === kind.id));
    const more = withCard(hand(), kind.id, numbers);
    if (out.length >= kind.in_box || more.points > MOST_POINTS) {
      shake(key);
      if (more.points > MOST_POINTS) return refuse("not-points", { most: MOST_POINTS });
      return refuse("no-more", { card: cardName("fart", kind), count: kind.in_box });
    }
    if (!setHand(more)) return;
    playCard(kind, kind.drawing);
    // Safari leaves the focus here when a button is tapped, and a digit would be added to the end.
    if (document.activeElement === points) points.select();
    pop(points);
    const landed = held.querySelector(`[value="${kind.id}"]`) ?? held;
    landed.scrollIntoView({ block: "nearest", inline: "nearest" });
    fly(picture(kind), key.getBoundingClientRect(), landed.getBoundingClientRect());
    announce(handOf(count().seat, more));
  }

  const goOn = () => (isLast() ? addUp() : turnTo(count().seat + 1));

  function addUp() {
    if (!typedWell()) return;
    const { round, hands } = count();
    const empty = emptySeats(hands);
    if (empty.length > 1) return refuse("one-out", { names: empty.map(nameOf) });
    const rounds = [...pad().game.rounds];
    rounds[round] = hands;
    keep(written(pad(), { ...pad().game, rounds }));
  }

  /** One stack for each kind that is held. @param {Kind} kind */
  function stack(kind) {
    const copies = hand().cards.filter((id) => id === kind.id).length;
    if (!copies) return [];
    const control = el(
      "button",
      { type: "button", value: kind.id, "data-test": "held" },
      picture(kind, say("score-pad.take-back", { card: cardName("fart", kind) })),
      worth(kind),
      copies > 1 && el("b", null, `×${copies}`),
    );
    control.onclick = () => {
      if (!setHand(withoutCard(hand(), kind.id, numbers))) return;
      playEffect("draw");
      announce(handOf(count().seat, hand()));
      keys[kinds.indexOf(kind)].focus({ preventScroll: true });
    };
    return control;
  }

  const tabs = pad().game.players.map((player, seat) => {
    const total = el("b");
    const tab = el("button", { type: "button", "data-test": "hand" }, face(player.face), total);
    tab.onclick = () => turnTo(seat);
    return { tab, total };
  });
  const keys = kinds.map((kind) => {
    const label = say("score-pad.add-card", { card: cardName("fart", kind), count: kind.points });
    const attributes = { type: "button", value: kind.id, "data-test": "kind" };
    const key = el("button", attributes, picture(kind, label), worth(kind));
    key.onclick = () => tap(kind, key);
    return key;
  });
  const heading = el("h2", { tabindex: -1 });
  const held = el("div", { class: "pad-held" });
  const points = el("input", { inputmode: "numeric", autocomplete: "off", placeholder: "0" });
  points.dataset.test = "points";
  points.onfocus = () => points.select();
  points.oninput = () => {
    const typed = readPoints(points.value);
    if (typed === null) refuse("not-points", { most: MOST_POINTS });
    else setHand({ points: typed, cards: [] });
  };
  points.onkeydown = (event) => {
    if (event.key === "Enter" && !event.repeat) goOn();
  };
  const cancel = button({
    label: say("score-pad.cancel"),
    icon: "close",
    hideLabel: true,
    className: "round plain",
    test: "cancel",
    onPress: () => keep({ ...pad(), count: null }),
  });
  const next = button({ label: "", icon: "play", className: "go", test: "next", onPress: goOn });
  const save = button({ label: "", icon: "tick", className: "go", test: "save", onPress: addUp });

  function draw() {
    const { round, seat, hands } = count();
    const name = nameOf(seat);
    heading.replaceChildren(
      el("small", null, say("score-pad.round", { round: round + 1 })),
      el("bdi", null, name),
    );
    tabs.forEach(({ tab, total }, at) => {
      total.textContent = String(hands[at].points);
      tab.setAttribute("aria-label", handOf(at, hands[at]));
      tab.setAttribute("aria-pressed", String(at === seat));
    });
    const stacks = kinds.flatMap(stack);
    held.replaceChildren(...(stacks.length ? stacks : [el("p", null, advice())]));
    points.setAttribute("aria-label", say("score-pad.type-points", { name }));
    if (readPoints(points.value) !== hand().points) points.value = String(hand().points || "");
    drawButtons();
  }

  /** A correction, or a round with only the player who went out left, is saved from any hand. */
  function drawButtons() {
    const correcting = count().round < pad().game.rounds.length;
    const finish = correcting ? say("score-pad.save") : say("score-pad.add-up");
    save.hidden = isLast() || (!correcting && emptySeats(count().hands).length > 1);
    save.lastElementChild?.replaceChildren(finish);
    const out = !hand().points && save.hidden;
    const onward = out ? say("score-pad.went-out") : say("score-pad.next");
    next.lastElementChild?.replaceChildren(isLast() ? finish : onward);
    next.classList.toggle("go", save.hidden);
    next.classList.toggle("plain", !save.hidden);
  }

  const group = { role: "group", "aria-label": say("score-pad.players") };
  const keypad = el(
    "div",
    { class: "pad-keys", ...group, "aria-label": say("score-pad.cards") },
    ...keys,
  );
  const element = el(
    "section",
    { class: "pad-counting" },
    el("div", { class: "pad-tabs", ...group }, ...tabs.map(({ tab }) => tab)),
    el("div", { class: "pad-hand" }, heading, held, points),
    measured(el("div", { class: "pad-keys-room" }, keypad), "keys"),
    el("footer", null, cancel, next, save),
  );
  return { element, draw };
}
