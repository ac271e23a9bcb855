/** A finished game to step through, with every hand open, its graph and its awards. */

import { Refused } from "../../platform/refusal.js";
import { playEffect, preloadSounds } from "../../platform/sound.js";
import { phrase, say } from "../../platform/words.js";
import { readAloud } from "../../ui/announce.js";
import { button, el, linkStyles } from "../../ui/dom.js";
import { measured } from "../../ui/measured.js";
import { meetDeck } from "../../ui/own-card.js";
import { loadGame } from "../games.js";
import { awardList } from "./awards.js";
import { Controls } from "./controls.js";
import { OpenHands } from "./hands.js";
import { frameAt } from "./story.js";

/** @typedef {import("./types.js").Story} Story */
/** @typedef {import("./types.js").Teller} Teller */

linkStyles(
  "table/replay/viewer.css",
  "table/replay/hands.css",
  "table/replay/timeline.css",
  "table/replay/awards.css",
);

/**
 * A viewer that fills the screen, once its game's code has come. A game with no teller is refused.
 * @param {Story} story
 * @param {() => void} leave is also called when the viewer is taken off the page
 */
export async function loadViewer(story, leave) {
  const { teller } = await loadGame(story.game);
  if (!teller) {
    const game = phrase(`${story.game}.title`);
    throw new Refused("no-replay", phrase("replay.no-replay", { game }));
  }
  meetDeck(story.deck);
  return new Viewer(story, /** @type {(story: Story) => Teller} */ (teller)(story), leave);
}

class Viewer extends HTMLElement {
  #heading = el("h1", { tabindex: -1, "data-test": "replay-title" });
  #line = el("p", { class: "replay-line", role: "status", "data-test": "replay-line" });
  #awardsButton = button({
    label: say("replay.awards"),
    icon: "trophy",
    className: "small replay-awards-button",
    test: "awards",
    onPress: () => this.#showAwards(!this.hasAttribute("data-awards")),
  });
  /** @type {Element | null} */
  #page = null;
  #story;
  #teller;
  #hands;
  #controls;
  #leave;
  #hasRounds;

  /** @param {Story} story @param {Teller} teller @param {() => void} leave */
  constructor(story, teller, leave) {
    super();
    this.#story = story;
    this.#teller = teller;
    this.#leave = leave;
    this.#hasRounds = story.moments.some(({ round }) => round === 2);
    this.#hands = new OpenHands(story, teller);
    this.#controls = new Controls(story, teller, (at, live) => this.#show(at, live));
  }

  connectedCallback() {
    const back = button({
      label: say("replay.back"),
      icon: "back",
      hideLabel: true,
      className: "round plain",
      test: "back",
      onPress: this.#leave,
    });
    this.className = "sunburst";
    this.dataset.test = "replay-viewer";
    const { awards } = this.#teller;
    this.toggleAttribute("data-no-awards", !awards);
    this.#awardsButton.hidden = !awards;
    const count = this.#story.left_out;
    const leftOutNote = count ? el("small", null, say("replay.left-out", { count })) : null;
    const middle = [this.#teller.middle, this.#line, leftOutNote];
    this.#page = this.closest("main");
    this.#page?.toggleAttribute("data-replaying", true);
    this.append(
      el("header", null, back, this.#heading, this.#awardsButton),
      measured(el("div", { class: "panel replay-middle" }, ...middle), "panel"),
      this.#hands.element,
      awards ? awardList(this.#story, awards, (moment) => this.#controls.seek(moment, true)) : "",
      this.#controls.timeline,
      this.#controls.buttons,
    );
    this.#controls.seek(0);
    this.#heading.focus();
    document.addEventListener("keydown", this.#onKey);
    preloadSounds();
  }

  disconnectedCallback() {
    this.#page?.toggleAttribute("data-replaying", false);
    this.#controls.stop();
    document.removeEventListener("keydown", this.#onKey);
    this.#leave();
  }

  /** The menu and the volume keep their own keys. @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (event.target !== document.body && !this.matches(":focus-within")) return;
    if (event.key === "Escape") this.#leave();
    else this.#controls.press(event);
  };

  /** A small screen has room for the awards or the cards. @param {boolean} shown */
  #showAwards(shown) {
    if (shown) this.#controls.stop();
    else if (
      this.querySelector(".replay-awards:focus-within") &&
      this.hasAttribute("data-awards")
    ) {
      this.#awardsButton.focus();
    }
    this.toggleAttribute("data-awards", shown);
    this.#awardsButton.setAttribute("aria-pressed", String(shown));
  }

  /** @param {number} at @param {boolean} live */
  #show(at, live) {
    const story = this.#story;
    const frame = frameAt(story, at);
    const names = frame.moment.winners?.map((seat) => story.players[seat].name);
    const { playing } = this.#controls;
    this.#showAwards(false);
    this.#heading.textContent = this.#hasRounds
      ? say("replay.round", { round: frame.round })
      : say("replay.title");
    this.#hands.show(frame, live);
    this.#teller.show(frame, live);
    // A voice cannot keep up with play.
    this.#line.setAttribute("aria-live", playing ? "off" : "polite");
    this.#line.textContent = names
      ? say("replay.wins", { names, count: names.length })
      : this.#teller.line(frame);
    if (live && !playing) readAloud(this.#line.textContent, { interrupt: true });
    if (live && names) playEffect("win");
  }
}

customElements.define("replay-viewer", Viewer);
