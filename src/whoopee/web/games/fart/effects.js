// What each event looks and sounds like. The table has already been drawn as it is after the
// event, and these only fly over it, so nothing here holds up a tap.

import { cardName } from "../../platform/shelf.js";
import { say as speak } from "../../platform/voice.js";
import { say } from "../../platform/words.js";
import { soundIsElsewhere } from "../../table/speaker.js";
import { el } from "../../ui/dom.js";
import { fly, pop, reducedMotion, shake } from "../../ui/motion.js";
import { cardBack } from "./card.js";
import { faceOf, kindOf } from "./deck.js";
import { noiseWord } from "./noise-word.js";
import { effect, expectSound, take } from "./sounds.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").FartEvent} FartEvent */

/**
 * @typedef {object} Stage
 * @property {HTMLElement} board
 * @property {import("../../ui/hand.js").CardHand} hand
 * @property {import("./middle.js").Middle} middle
 * @property {import("./seats.js").Seats} seats
 */

const FLIGHT_MS = 360;
const SWAP_MS = 700;
const STAGGER_MS = 80;
const PUFF_MS = 1300;
const MOST_FLYING = 6;
const MOST_DEALT_EACH = 3;

/** Keeps a card unseen until its flying double lands. It can be tapped all the while. */
function awaitLanding(/** @type {Element | null} */ card, /** @type {number} */ duration) {
  if (!reducedMotion()) card?.animate({ opacity: [0, 0] }, { duration });
}

/** A cloud with a comic word. @param {Stage} stage @param {DOMRect} over @param {string} word */
function puff({ board }, over, word) {
  const cloud = el("span", { class: "fart-puff", "aria-hidden": "true" }, word);
  board.append(cloud);
  const half = cloud.offsetWidth / 2;
  const x = Math.max(half, Math.min(innerWidth - half, over.left + over.width * 0.9));
  cloud.style.setProperty("left", `${x - half}px`);
  cloud.style.setProperty("top", `${Math.max(0, over.top - cloud.offsetHeight * 0.4)}px`);
  setTimeout(() => cloud.remove(), PUFF_MS);
  if (reducedMotion()) return;
  cloud.animate(
    [
      { transform: "translateY(60%) scale(0.1)", opacity: 0 },
      { transform: "rotate(-9deg) scale(1.12)", opacity: 1, offset: 0.2 },
      { transform: "rotate(-4deg)", offset: 0.32 },
      { transform: "translateY(-8%) rotate(-7deg)", opacity: 1, offset: 0.78 },
      { transform: "translateY(-30%) rotate(-10deg) scale(1.2)", opacity: 0 },
    ],
    { duration: PUFF_MS, fill: "forwards" },
  );
}

/** @param {import("../../platform/protocol.js").Seat} seat */
const saysName = ({ bashful, bot, stand_in }) => bashful && !bot && !stand_in;

/**
 * The card's sound, or for a bashful person its name.
 * @param {Scene} scene @param {number} seat @param {string} card
 */
export function soundOff({ table }, seat, card) {
  const kind = kindOf(table, card);
  if (!saysName(table.seats[seat])) return take(kind);
  expectSound();
  if (!soundIsElsewhere(table)) speak(cardName("fart", kind));
}

/**
 * The same noise, for the eye.
 * @param {Stage} stage @param {Scene} scene @param {number} seat @param {string} card
 */
function showNoise(stage, { table }, seat, card) {
  const kind = kindOf(table, card);
  if (saysName(table.seats[seat])) {
    return stage.seats.say(seat, say("fart.bubbles.card-name", { card: cardName("fart", kind) }));
  }
  puff(stage, stage.middle.discard.getBoundingClientRect(), noiseWord(kind.sound));
}

/**
 * Makes the noise for someone whose hearing broke off: they, or the microphone, dropped out.
 * @param {Stage} stage @param {Scene} before @param {Scene} scene
 */
export function makeUnheardNoise(stage, before, scene) {
  const { hearing } = before.play;
  if (hearing?.passed !== null || scene.play.hearing || scene.table.paused) return;
  const unreported =
    hearing.by === "microphone" && scene.events.some(({ type }) => type === "tooted");
  const owed = scene.view.phase === "noise" && scene.view.turn === hearing.seat;
  if (!owed && !unreported) return;
  soundOff(scene, hearing.seat, before.view.discard[0]);
  showNoise(stage, scene, hearing.seat, before.view.discard[0]);
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {DOMRect | null} leftHandAt where the card that the front seat played was
 */
export function perform(stage, scene, leftHandAt) {
  const { hand, middle, seats } = stage;
  const pile = middle.pile.getBoundingClientRect();
  const discard = middle.discard.getBoundingClientRect();
  /** @param {number} seat */
  const placeOf = (seat, card = "") =>
    seat === scene.front && !scene.covered ? hand.rectOf(card) : seats.badges[seat].rect();
  /** Events that follow from another wait for it to be seen. */
  let delay = 0;

  /** @param {number} seat @param {number} count @param {string[]} cards */
  function dealTo(seat, count, cards = []) {
    for (let at = 0; at < Math.min(count, MOST_FLYING); at++) {
      const start = delay + at * STAGGER_MS;
      fly(cardBack(), pile, placeOf(seat, cards[at]), { ms: FLIGHT_MS, delay: start, spin: 20 });
      if (seat === scene.front) awaitLanding(hand.cardOf(cards[at]), start + FLIGHT_MS);
    }
  }

  /** @param {number} from @param {number} to @param {number} spin */
  function passHand(from, to, spin) {
    for (let at = 0; at < Math.min(scene.view.hand_counts[to], MOST_FLYING); at++) {
      const options = { ms: SWAP_MS, delay: delay + at * STAGGER_MS, spin };
      fly(cardBack(), placeOf(from), placeOf(to), options);
    }
    if (to === scene.front) awaitLanding(hand, delay + SWAP_MS);
  }

  /** The penalty flies at the Gas Mask's player, and springs off. */
  async function bounce(/** @type {number} */ seat, /** @type {number} */ onto) {
    const burst = () => el("span", { class: "fart-burst" });
    const [wall, victim] = [seats.badges[seat], seats.badges[onto]];
    const at = wall.getBoundingClientRect();
    await fly(burst(), discard, at, { ms: FLIGHT_MS, spin: 180 });
    effect("spring");
    pop(wall);
    seats.say(seat, say("fart.bubbles.bounce"));
    await fly(burst(), at, victim.getBoundingClientRect(), { ms: FLIGHT_MS, spin: -360 });
    shake(victim);
  }

  for (const event of scene.events) {
    switch (event.type) {
      case "dealt":
        effect("shuffle");
        event.hand_counts.forEach((count, seat) => {
          if (seat === scene.front) dealTo(seat, count, scene.view.hand);
          else dealTo(seat, Math.min(count, MOST_DEALT_EACH));
        });
        break;
      case "played": {
        const from = leftHandAt ?? seats.badges[event.seat].rect();
        fly(faceOf(scene.table, event.card), from, discard, { ms: FLIGHT_MS, spin: 25 });
        awaitLanding(middle.discard.lastElementChild, FLIGHT_MS);
        if (!scene.play.hearing) showNoise(stage, scene, event.seat, event.card);
        break;
      }
      case "silent":
        effect("nope");
        shake(seats.badges[event.seat]);
        break;
      case "reversed":
        pop(middle.compass);
        break;
      case "swapped":
        effect("shuffle");
        passHand(event.seat, event.other, 180);
        passHand(event.other, event.seat, -180);
        break;
      case "bounced":
        bounce(event.seat, event.onto);
        delay += 2 * FLIGHT_MS;
        break;
      case "drew":
        effect("draw");
        dealTo(event.seat, event.count, event.cards);
        break;
      case "passed":
      case "stepped-over":
        if (event.type === "passed" && event.why === "kept") break;
        shake(seats.badges[event.seat]);
        seats.say(event.seat, say("fart.bubbles.skipped"));
        break;
      case "called":
        effect("call");
        seats.say(event.seat, say("fart.bubbles.last-fart"));
        break;
      case "called-out":
        effect("gotcha");
        seats.say(event.seat, say("fart.bubbles.gotcha"));
        shake(seats.badges[event.target]);
        break;
      case "reshuffled":
        effect("shuffle");
        for (let at = 0; at < MOST_FLYING; at++) {
          fly(cardBack(), discard, pile, { delay: (at * STAGGER_MS) / 2, spin: 90 });
        }
        break;
      case "round-over":
        if (event.out === null) break;
        effect("pop");
        pop(seats.badges[event.out]);
        break;
    }
  }
}
